//===- DiskCache.cpp - Compiled code, kept between runs -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A file holds its contents and their hash. It is written under another name
// and then renamed, so readers and other writers never see half of it.
//
//===----------------------------------------------------------------------===//

#include "core/DiskCache.h"

#include "support/Toolkit.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/BLAKE3.h"
#include "llvm/Support/CachePruning.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/raw_ostream.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

using namespace llvm;
using namespace warpwave;

static std::string hashOf(StringRef Bytes) {
  return toHex(BLAKE3::hash(arrayRefFromStringRef(Bytes)), /*LowerCase=*/true);
}

/// CUDA's variables and default apply.
static uint64_t sizeLimit() {
  uint64_t Limit;
  if (environment("CUDA_CACHE_DISABLE") == "1")
    return 0;
  return to_integer(environment("CUDA_CACHE_MAXSIZE"), Limit, 10) ? Limit
                                                                  : 1 << 30;
}

/// Creates the folder if need be. Code from a folder that others can write to
/// is not to be trusted.
static bool isPrivate(const std::filesystem::path &Folder) {
  std::error_code Ignored;
  std::filesystem::create_directories(Folder.parent_path(), Ignored);
  mkdir(Folder.c_str(), S_IRWXU);
  struct stat Status;
  return !stat(Folder.c_str(), &Status) && Status.st_uid == geteuid() &&
         !(Status.st_mode & (S_IWGRP | S_IWOTH));
}

CacheEntry::CacheEntry(const std::vector<std::string> &Key) {
  std::filesystem::path Root = environment("CUDA_CACHE_PATH");
  if (Root.empty())
    Root = userCacheFolder();
  if (Root.empty() || !sizeLimit() || !isPrivate(Root / "kernels"))
    return;
  std::string Hashes;
  for (const std::string &Part : Key)
    Hashes += hashOf(Part);
  Folder = Root / "kernels";
  // LLVM prunes only files with this prefix.
  Path = Folder + "/llvmcache-" + hashOf(Hashes);
}

std::string CacheEntry::read() const {
  auto File = MemoryBuffer::getFile(Path);
  if (!File)
    return "";
  auto [Hash, Contents] = (*File)->getBuffer().split('\n');
  if (Hash != hashOf(Contents))
    return "";
  // Pruning goes by the time of access, which many file systems do not keep.
  utimensat(AT_FDCWD, Path.c_str(), nullptr, 0);
  return Contents.str();
}

void CacheEntry::write(const std::string &Contents) const {
  std::string Draft = Path + "-XXXXXX";
  int File = Path.empty() ? -1 : mkostemp(Draft.data(), O_CLOEXEC);
  if (File < 0)
    return;
  raw_fd_ostream Output(File, /*shouldClose=*/true);
  Output << hashOf(Contents) << '\n' << Contents;
  Output.close();
  if (Output.has_error() || rename(Draft.c_str(), Path.c_str()))
    unlink(Draft.c_str());
  Output.clear_error();

  // This also removes, in time, the drafts of processes that were killed.
  CachePruningPolicy Policy;
  Policy.Interval = std::chrono::seconds(0);
  Policy.Expiration = std::chrono::seconds(0);
  Policy.MaxSizePercentageOfAvailableSpace = 0;
  Policy.MaxSizeBytes = sizeLimit();
  pruneCache(Folder, Policy);
}
