//===- HostTools.h - The host's compiler, linker and archiver ---*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_TOOLS_NVCC_HOSTTOOLS_H
#define WARPWAVE_TOOLS_NVCC_HOSTTOOLS_H

#include "Compilation.h"

namespace warpwave::nvcc {

/// The C++ compiler that -ccbin chooses.
std::string getHostCompiler(const CommandLine &Options);

/// The options that mean the same to GCC and to Clang, on both sides: macros,
/// header folders and the like.
Strings getSourceFlags(const Compilation &C);

/// The host's optimization, debugging and profiling options.
Strings getHostCodeFlags(const CommandLine &Options);

/// The command for a C or C++ file, less its action and output.
Strings getHostCompileCommand(const Compilation &C, const Input &Source);

/// The -L option for the toolkit's libraries.
std::string getToolkitLibraryFlag();

/// The static libraries that -l and -Xlinker options name.
Strings findStaticLibraries(const CommandLine &Options);

/// Links a program or a shared library. \p Files has an entry for each input:
/// the file to link in its place, or nothing. More objects may follow.
llvm::Error linkHostCode(Compilation &C, llvm::ArrayRef<std::string> Files,
                         const std::string &Output);

llvm::Error writeStaticLibrary(Compilation &C,
                               llvm::ArrayRef<std::string> Files,
                               const std::string &Output);

} // namespace warpwave::nvcc

#endif // WARPWAVE_TOOLS_NVCC_HOSTTOOLS_H
