//===- CacheFolder.h - A bounded, private cache -----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_RUNTIME_SHIM_SUPPORT_CACHEFOLDER_H
#define WARPWAVE_RUNTIME_SHIM_SUPPORT_CACHEFOLDER_H

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace warpwave {

/// A folder of files that only save time, so nothing here fails.
class CacheFolder {
public:
  /// Creates the folder if need be. Gives nothing for one that others can
  /// write to, as code from there is not to be trusted.
  static std::optional<CacheFolder> open(const std::filesystem::path &Folder,
                                         uint64_t MaxBytes);

  /// The file for contents that depend on all of `Key`, and on nothing else.
  std::string locate(const std::vector<std::string> &Key) const;

  /// Puts `File` last among those to be pruned. Returns whether it exists.
  static bool markUsed(const std::string &File);

  /// Removes the files that were used least recently, until the rest fit. Also
  /// takes a draft, if its name starts with what `locate` gave.
  void prune() const;

private:
  CacheFolder(std::string Folder, uint64_t MaxBytes)
      : Folder(std::move(Folder)), MaxBytes(MaxBytes) {}

  std::string Folder;
  uint64_t MaxBytes;
};

/// A collision-resistant hash, in hexadecimal.
std::string hashOf(std::string_view Bytes);

} // namespace warpwave

#endif // WARPWAVE_RUNTIME_SHIM_SUPPORT_CACHEFOLDER_H
