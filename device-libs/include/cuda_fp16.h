//===- cuda_fp16.h - Half precision -----------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_CUDA_FP16_H
#define WARPWAVE_CUDA_FP16_H

#define __CUDA_FP16_H__

#include "vector_functions.h"

typedef struct __attribute__((__aligned__(2))) {
  unsigned short x;
} __half_raw;
typedef struct __attribute__((__aligned__(4))) {
  unsigned short x, y;
} __half2_raw;

#ifdef __cplusplus

#include "warpwave/detail/narrow_float.h"

#define __CUDA_FP16_TYPES_EXIST__

struct __nv_bfloat16;

namespace __warpwave {

/// The operations on bit patterns from which the half API is built.
struct half_format : e5m10 {
  static constexpr unsigned short infinity = 0x7c00;

  template <class Integer>
  static __WARPWAVE_HOST_DEVICE float widen(Integer x) {
    // An integer that float cannot hold is out of half's range as well.
    return float(x);
  }

#ifdef __CUDA_ARCH__
  static __WARPWAVE_HOST_DEVICE float decode(unsigned short bits) {
    float x;
    asm("cvt.f32.f16 %0, %1;" : "=f"(x) : "h"(bits));
    return x;
  }
  static __WARPWAVE_HOST_DEVICE unsigned short encode(double x) {
    unsigned short bits;
    asm("cvt.rn.f16.f64 %0, %1;" : "=h"(bits) : "d"(x));
    return bits;
  }
  static __WARPWAVE_HOST_DEVICE unsigned short
  encode(float x, cudaRoundMode mode = cudaRoundNearest) {
    unsigned short bits;
    if (mode == cudaRoundNearest)
      asm("cvt.rn.f16.f32 %0, %1;" : "=h"(bits) : "f"(x));
    else if (mode == cudaRoundZero)
      asm("cvt.rz.f16.f32 %0, %1;" : "=h"(bits) : "f"(x));
    else if (mode == cudaRoundPosInf)
      asm("cvt.rp.f16.f32 %0, %1;" : "=h"(bits) : "f"(x));
    else
      asm("cvt.rm.f16.f32 %0, %1;" : "=h"(bits) : "f"(x));
    return bits;
  }
#endif
};

} // namespace __warpwave

#define __WARPWAVE_BFLOAT16 0
#include "warpwave/detail/half/family.inc"

typedef __half __nv_half, nv_half;
typedef __half2 __nv_half2, nv_half2;
typedef __half_raw __nv_half_raw;
typedef __half2_raw __nv_half2_raw;
#ifndef CUDA_NO_HALF
typedef __half half;
typedef __half2 half2;
#endif

#define CUDART_INF_FP16 __ushort_as_half(0x7c00)
#define CUDART_NAN_FP16 __ushort_as_half(0x7fff)
#define CUDART_MIN_DENORM_FP16 __ushort_as_half(0x0001)
#define CUDART_MAX_NORMAL_FP16 __ushort_as_half(0x7bff)
#define CUDART_NEG_ZERO_FP16 __ushort_as_half(0x8000)
#define CUDART_ZERO_FP16 __ushort_as_half(0x0000)
#define CUDART_ONE_FP16 __ushort_as_half(0x3c00)

#endif // __cplusplus

#endif // WARPWAVE_CUDA_FP16_H
