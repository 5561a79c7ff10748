//===- cuda_profiler_api.h - Profiler control ---------------------*- C -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_CUDA_PROFILER_API_H
#define WARPWAVE_CUDA_PROFILER_API_H

#include <driver_types.h>

#ifdef __cplusplus
extern "C" {
#endif

// Both succeed and do nothing: ROCm's profilers are started from outside.
cudaError_t cudaProfilerStart(void);
cudaError_t cudaProfilerStop(void);

#ifdef __cplusplus
}
#endif

#endif // WARPWAVE_CUDA_PROFILER_API_H
