//===- nvToolsExtCudaRt.h - Names for runtime objects -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_NVTX3_NVTOOLSEXTCUDART_H
#define WARPWAVE_NVTX3_NVTOOLSEXTCUDART_H

#include "nvToolsExt.h"
#include <driver_types.h>

// ROCTx takes no such names.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-parameter"
__WARPWAVE_NVTX void nvtxNameCudaDeviceA(int device, const char *name) {}
__WARPWAVE_NVTX void nvtxNameCudaStreamA(cudaStream_t stream,
                                         const char *name) {}
__WARPWAVE_NVTX void nvtxNameCudaEventA(cudaEvent_t event, const char *name) {}
#pragma GCC diagnostic pop

#endif // WARPWAVE_NVTX3_NVTOOLSEXTCUDART_H
