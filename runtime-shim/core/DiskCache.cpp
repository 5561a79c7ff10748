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
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/raw_ostream.h"

#include <fcntl.h>
#include <unistd.h>

using namespace llvm;
using namespace warpwave;

/// CUDA's variables and default apply.
static uint64_t sizeLimit() {
  uint64_t Limit;
  if (environment("CUDA_CACHE_DISABLE") == "1")
    return 0;
  return to_integer(environment("CUDA_CACHE_MAXSIZE"), Limit, 10) ? Limit
                                                                  : 1 << 30;
}

CacheEntry::CacheEntry(const std::vector<std::string> &Key) {
  std::filesystem::path Root = environment("CUDA_CACHE_PATH");
  if (Root.empty())
    Root = userCacheFolder();
  if (!Root.empty() && sizeLimit())
    Folder = CacheFolder::open(Root / "kernels", sizeLimit());
  if (Folder)
    Path = Folder->locate(Key);
}

std::string CacheEntry::read() const {
  auto File = MemoryBuffer::getFile(Path);
  if (!File)
    return "";
  auto [Hash, Contents] = (*File)->getBuffer().split('\n');
  if (Hash != hashOf(Contents))
    return "";
  CacheFolder::markUsed(Path);
  return Contents.str();
}

void CacheEntry::write(const std::string &Contents) const {
  if (!Folder)
    return;
  std::string Draft = Path + "-XXXXXX";
  int File = mkostemp(Draft.data(), O_CLOEXEC);
  if (File < 0)
    return;
  raw_fd_ostream Output(File, /*shouldClose=*/true);
  Output << hashOf(Contents) << '\n' << Contents;
  Output.close();
  if (Output.has_error() || rename(Draft.c_str(), Path.c_str()))
    unlink(Draft.c_str());
  Output.clear_error();
  Folder->prune();
}
