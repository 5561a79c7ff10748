//===- Toolkit.h - The installation around a library ------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_RUNTIME_SHIM_SUPPORT_TOOLKIT_H
#define WARPWAVE_RUNTIME_SHIM_SUPPORT_TOOLKIT_H

#include <filesystem>
#include <string>
#include <vector>

namespace warpwave {

/// The toolkit's root: WARPWAVE_HOME, or else the one that holds this library.
std::filesystem::path toolkitFolder();

/// Warpwave's folder in the user's cache. Empty if the user has no home.
std::filesystem::path userCacheFolder();

/// The value of an environment variable. Empty if it is not set.
std::string environment(const char *Name);

/// A private folder that is removed with its contents.
class ScratchFolder {
public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder &) = delete;
  ~ScratchFolder();

  const std::filesystem::path &path() const { return Path; }

  /// Writes a file, with the folders above it, and returns its path.
  std::string write(const std::filesystem::path &Name,
                    std::string_view Contents) const;

private:
  std::filesystem::path Path;
};

/// The contents of a file. Throws std::system_error if it cannot be read.
std::string readFile(const std::filesystem::path &Path);

struct CompilerResult {
  bool Succeeded;
  std::string Log;
  std::string Output;
};

/// Runs the toolkit's nvcc. Throws std::system_error if it cannot be started.
CompilerResult runCompiler(std::vector<std::string> Arguments,
                           const ScratchFolder &Scratch);

} // namespace warpwave

#endif // WARPWAVE_RUNTIME_SHIM_SUPPORT_TOOLKIT_H
