//===- cuda_device_runtime_api.h - Calls of device code ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_CUDA_DEVICE_RUNTIME_API_H
#define WARPWAVE_CUDA_DEVICE_RUNTIME_API_H

#include "driver_types.h"
#include "warpwave/detail/config.h"

#ifdef __CUDACC__

// A kernel starts only when the one before it has ended, so there is nothing
// to wait for or to announce.
__WARPWAVE_DEVICE void cudaGridDependencySynchronize() {}
__WARPWAVE_DEVICE void cudaTriggerProgrammaticLaunchCompletion() {}

// Device code cannot launch kernels.
__WARPWAVE_DEVICE void *cudaGetParameterBuffer(size_t, size_t) {
  return nullptr;
}
__WARPWAVE_DEVICE cudaError_t cudaLaunchDevice(void *, void *, dim3, dim3,
                                               unsigned, cudaStream_t) {
  return cudaErrorNotSupported;
}

#endif // __CUDACC__

#endif // WARPWAVE_CUDA_DEVICE_RUNTIME_API_H
