//===- Targets.h - What to compile for --------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Device code has two targets: the NVIDIA architecture that the source sees
// in __CUDA_ARCH__, and the AMD chips that run it.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_TOOLS_NVCC_TARGETS_H
#define WARPWAVE_TOOLS_NVCC_TARGETS_H

#include "CommandLine.h"

namespace warpwave::nvcc {

/// The architectures that CUDA 13.0 lists, such as 86.
llvm::ArrayRef<unsigned> getListedArchitectures();

/// The architecture that -arch and -gencode choose, such as 86.
llvm::Expected<unsigned> chooseArchitecture(const CommandLine &Options);

/// Whether the command line names AMD chips.
bool namesChips(const CommandLine &Options);

/// The chips from the command line; else from WARPWAVE_ARCH; else those
/// present, real or simulated; else the default, with a note.
llvm::Expected<Strings> chooseChips(const CommandLine &Options, bool Quiet);

} // namespace warpwave::nvcc

#endif // WARPWAVE_TOOLS_NVCC_TARGETS_H
