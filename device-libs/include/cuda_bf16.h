//===- cuda_bf16.h - The bfloat16 format ------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_CUDA_BF16_H
#define WARPWAVE_CUDA_BF16_H

#define __CUDA_BF16_H__

#include "cuda_fp16.h"

typedef struct __attribute__((__aligned__(2))) {
  unsigned short x;
} __nv_bfloat16_raw;
typedef struct __attribute__((__aligned__(4))) {
  unsigned short x, y;
} __nv_bfloat162_raw;

#ifdef __cplusplus

#define __CUDA_BF16_TYPES_EXIST__

namespace __warpwave {

/// The operations on bit patterns from which the bfloat16 API is built.
struct bfloat16_format : e8m7 {
  static constexpr unsigned short infinity = 0x7f80;

  template <class Integer>
  static __WARPWAVE_HOST_DEVICE float widen(Integer x) {
    return to_odd_float(x);
  }

#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 800
  static __WARPWAVE_HOST_DEVICE unsigned short encode(double x) {
    return e8m7::encode(x);
  }
  static __WARPWAVE_HOST_DEVICE unsigned short
  encode(float x, cudaRoundMode mode = cudaRoundNearest) {
    unsigned short bits;
    if (mode == cudaRoundNearest)
      asm("cvt.rn.bf16.f32 %0, %1;" : "=h"(bits) : "f"(x));
    else if (mode == cudaRoundZero)
      asm("cvt.rz.bf16.f32 %0, %1;" : "=h"(bits) : "f"(x));
    else
      bits = e8m7::encode(x, mode);
    return bits;
  }
#endif
};

} // namespace __warpwave

#define __WARPWAVE_BFLOAT16 1
#include "warpwave/detail/half/family.inc"

__WARPWAVE_HOST_DEVICE __half::__half(__nv_bfloat16 x)
    : __half(__float2half(__bfloat162float(x))) {}

typedef __nv_bfloat16 nv_bfloat16;
typedef __nv_bfloat162 nv_bfloat162;

#define CUDART_INF_BF16 __ushort_as_bfloat16(0x7f80)
#define CUDART_NAN_BF16 __ushort_as_bfloat16(0x7fff)
#define CUDART_MIN_DENORM_BF16 __ushort_as_bfloat16(0x0001)
#define CUDART_MAX_NORMAL_BF16 __ushort_as_bfloat16(0x7f7f)
#define CUDART_NEG_ZERO_BF16 __ushort_as_bfloat16(0x8000)
#define CUDART_ZERO_BF16 __ushort_as_bfloat16(0x0000)
#define CUDART_ONE_BF16 __ushort_as_bfloat16(0x3f80)

#endif // __cplusplus

#endif // WARPWAVE_CUDA_BF16_H
