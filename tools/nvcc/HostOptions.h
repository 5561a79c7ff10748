//===- HostOptions.h - GCC's options, given to Clang ------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Build files write -Xcompiler options for GCC, but Clang compiles both sides
// of a CUDA source.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_TOOLS_NVCC_HOSTOPTIONS_H
#define WARPWAVE_TOOLS_NVCC_HOSTOPTIONS_H

#include "CommandLine.h"

namespace warpwave::nvcc {

struct ClangHostOptions {
  Strings Host;
  /// Those that decide what the source means, which both sides must agree on.
  Strings Device;
  bool UsesOpenMP = false;
};

/// Sorts the host compiler's options by side. One that Clang does not know is
/// dropped with a warning.
ClangHostOptions adaptHostOptions(const CommandLine &Options);

} // namespace warpwave::nvcc

#endif // WARPWAVE_TOOLS_NVCC_HOSTOPTIONS_H
