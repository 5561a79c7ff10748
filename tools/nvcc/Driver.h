//===- Driver.h - From nvcc's inputs to its outputs -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_TOOLS_NVCC_DRIVER_H
#define WARPWAVE_TOOLS_NVCC_DRIVER_H

#include "Compilation.h"

namespace warpwave::nvcc {

/// Makes what the command line asks for. For -run, returns the program.
llvm::Expected<std::optional<std::string>> drive(Compilation &C);

} // namespace warpwave::nvcc

#endif // WARPWAVE_TOOLS_NVCC_DRIVER_H
