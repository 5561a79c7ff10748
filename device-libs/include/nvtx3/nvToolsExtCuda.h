//===- nvToolsExtCuda.h - Names for driver objects --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_NVTX3_NVTOOLSEXTCUDA_H
#define WARPWAVE_NVTX3_NVTOOLSEXTCUDA_H

#include "nvToolsExt.h"
#include <cuda.h>

// ROCTx takes no such names.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-parameter"
__WARPWAVE_NVTX void nvtxNameCuDeviceA(CUdevice device, const char *name) {}
__WARPWAVE_NVTX void nvtxNameCuContextA(CUcontext context, const char *name) {}
__WARPWAVE_NVTX void nvtxNameCuStreamA(CUstream stream, const char *name) {}
__WARPWAVE_NVTX void nvtxNameCuEventA(CUevent event, const char *name) {}
#pragma GCC diagnostic pop

#endif // WARPWAVE_NVTX3_NVTOOLSEXTCUDA_H
