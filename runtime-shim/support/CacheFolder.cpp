//===- CacheFolder.cpp - A bounded, private cache -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "support/CacheFolder.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/BLAKE3.h"
#include "llvm/Support/CachePruning.h"
#include "llvm/Support/MemoryBuffer.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

using namespace llvm;
using namespace warpwave;

std::string warpwave::hashOf(std::string_view Bytes) {
  return toHex(BLAKE3::hash(arrayRefFromStringRef(Bytes)), /*LowerCase=*/true);
}

std::optional<CacheFolder>
CacheFolder::open(const std::filesystem::path &Folder, uint64_t MaxBytes) {
  std::error_code Ignored;
  std::filesystem::create_directories(Folder.parent_path(), Ignored);
  mkdir(Folder.c_str(), S_IRWXU);
  struct stat Status;
  if (stat(Folder.c_str(), &Status) || Status.st_uid != geteuid() ||
      (Status.st_mode & (S_IWGRP | S_IWOTH)))
    return std::nullopt;
  return CacheFolder(Folder, MaxBytes);
}

std::string CacheFolder::locate(const std::vector<std::string> &Key) const {
  std::string Hashes;
  for (const std::string &Part : Key)
    Hashes += hashOf(Part);
  // LLVM prunes only files with this prefix.
  return Folder + "/llvmcache-" + hashOf(Hashes);
}

/// Pruning goes by the time of access, which many file systems do not keep.
bool CacheFolder::markUsed(const std::string &File) {
  return !utimensat(AT_FDCWD, File.c_str(), nullptr, 0);
}

void CacheFolder::prune() const {
  CachePruningPolicy Policy;
  Policy.Interval = std::chrono::seconds(0);
  Policy.Expiration = std::chrono::seconds(0);
  Policy.MaxSizePercentageOfAvailableSpace = 0;
  Policy.MaxSizeBytes = MaxBytes;
  pruneCache(Folder, Policy);
}
