//===- Launch.h - Kernel launches and occupancy -----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_RUNTIME_SHIM_CORE_LAUNCH_H
#define WARPWAVE_RUNTIME_SHIM_CORE_LAUNCH_H

#include "core/Module.h"
#include "core/Work.h"

namespace warpwave {

/// Checks a launch on the current device. `Extra` is the driver API's other
/// way of passing arguments.
Launch makeLaunch(const void *Name, dim3 Grid, dim3 Block, size_t SharedBytes,
                  void **Arguments, void **Extra = nullptr);

void launch(const Launch &Call, Stream &Queue);
void launchCooperative(Launch Call, Stream &Queue);
void launch(Launch Call, const cudaLaunchAttribute *Attributes, unsigned Count,
            Stream &Queue);

/// The function that a stub or a handle names on the current device.
Function &currentFunction(const void *Name);

int maxActiveBlocks(const Function &Code, int BlockSize, size_t SharedBytes,
                    unsigned Flags);
size_t availableSharedBytes(const Function &Code, int Blocks, int BlockSize);

struct LaunchShape {
  int GridSize, BlockSize;
};
/// The largest block size that keeps the most threads resident.
LaunchShape bestLaunchShape(const Function &Code,
                            CUoccupancyB2DSize SharedBytesFor,
                            size_t SharedBytes, int Limit, unsigned Flags);

} // namespace warpwave

#endif // WARPWAVE_RUNTIME_SHIM_CORE_LAUNCH_H
