//===- ClangCommands.h - Clang's command lines ------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_TOOLS_NVCC_CLANGCOMMANDS_H
#define WARPWAVE_TOOLS_NVCC_CLANGCOMMANDS_H

#include "Compilation.h"

namespace warpwave::nvcc {

/// How Clang is called on CUDA sources, less the source, action and output.
struct CudaCommands {
  Strings Device;
  Strings Host;
};

llvm::Expected<CudaCommands> getCudaCommands(Compilation &C);

/// How Clang is called on a file of device IR, less its action and output.
Strings getDeviceIRCommand(const Compilation &C, const std::string &File,
                           llvm::StringRef Chip, unsigned Architecture);

/// Makes child processes use the patched Clang, if the toolkit has one.
void preferPatchedClang();

} // namespace warpwave::nvcc

#endif // WARPWAVE_TOOLS_NVCC_CLANGCOMMANDS_H
