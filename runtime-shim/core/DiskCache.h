//===- DiskCache.h - Compiled code, kept between runs -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_RUNTIME_SHIM_CORE_DISKCACHE_H
#define WARPWAVE_RUNTIME_SHIM_CORE_DISKCACHE_H

#include "support/CacheFolder.h"

namespace warpwave {

/// One file of the cache. The cache only saves time, so nothing here fails.
class CacheEntry {
public:
  /// `Key` is all that the contents depend on.
  explicit CacheEntry(const std::vector<std::string> &Key);

  /// Empty if the entry is missing or damaged.
  std::string read() const;
  void write(const std::string &Contents) const;

private:
  /// Both are empty if there is no cache.
  std::optional<CacheFolder> Folder;
  std::string Path;
};

} // namespace warpwave

#endif // WARPWAVE_RUNTIME_SHIM_CORE_DISKCACHE_H
