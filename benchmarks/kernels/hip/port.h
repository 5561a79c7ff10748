//===- port.h - What hipify-perl leaves to the porter -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Included before each translated source. The patches beside it replace inline
// PTX.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_BENCHMARKS_KERNELS_HIP_PORT_H
#define WARPWAVE_BENCHMARKS_KERNELS_HIP_PORT_H

#include <hip/hip_runtime.h>

// HIP's _sync shuffles want a 64-bit mask, check it at run time and span 64
// lanes on CDNA. Its plain ones, 32 lanes wide, are right and cheaper.
#define __shfl_down_sync(mask, value, delta) __shfl_down(value, delta, 32)
#define __shfl_up_sync(mask, value, delta) __shfl_up(value, delta, 32)
#define __shfl_xor_sync(mask, value, bits) __shfl_xor(value, bits, 32)

__device__ inline int __dp4a(int a, int b, int c) {
#if defined(__GFX11__) || defined(__GFX12__)
  return __builtin_amdgcn_sudot4(true, a, true, b, c, false);
#else
  return __builtin_amdgcn_sdot4(a, b, c, false);
#endif
}

#endif // WARPWAVE_BENCHMARKS_KERNELS_HIP_PORT_H
