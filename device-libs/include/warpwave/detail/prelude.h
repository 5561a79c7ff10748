//===- prelude.h - Read before every CUDA source ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// warpwave.cfg force-includes this header, as nvcc does cuda_runtime.h.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_DETAIL_PRELUDE_H
#define WARPWAVE_DETAIL_PRELUDE_H

#pragma clang system_header

#include <crt/host_defines.h>

/// Lends its body to each function that is called on a side where it does not
/// exist. nvcc accepts some such calls with a warning.
inline __host__ __device__ void __warpwave_wrong_side() {
#ifdef __CUDA_ARCH__
  asm volatile("trap;");
  __builtin_unreachable();
#else
  __builtin_abort();
#endif
}

#include <cuda_runtime.h>

#endif // WARPWAVE_DETAIL_PRELUDE_H
