//===- cudaProfiler.h - Profiler control in the driver API --------*- C -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_CUDAPROFILER_H
#define WARPWAVE_CUDAPROFILER_H

#include <cuda.h>

#ifdef __cplusplus
extern "C" {
#endif

// Both succeed and do nothing: ROCm's profilers are started from outside.
CUresult cuProfilerStart(void);
CUresult cuProfilerStop(void);

#ifdef __cplusplus
}
#endif

#endif // WARPWAVE_CUDAPROFILER_H
