//===- cuda_fp8.h - Floats of 8 bits ----------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_CUDA_FP8_H
#define WARPWAVE_CUDA_FP8_H

#define __CUDA_FP8_H__

#include "cuda_bf16.h"

typedef unsigned char __nv_fp8_storage_t;
typedef unsigned short __nv_fp8x2_storage_t;
typedef unsigned int __nv_fp8x4_storage_t;
typedef enum __nv_saturation_t { __NV_NOSAT, __NV_SATFINITE } __nv_saturation_t;
typedef enum __nv_fp8_interpretation_t {
  __NV_E4M3,
  __NV_E5M2
} __nv_fp8_interpretation_t;

#ifdef __cplusplus

#include "warpwave/detail/tiny_float.h"

#define __CUDA_FP8_TYPES_EXIST__

namespace __warpwave {

template <class Real>
__WARPWAVE_HOST_DEVICE unsigned encode(Real x, __nv_saturation_t saturation,
                                       __nv_fp8_interpretation_t format) {
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 890
  if (sizeof x == sizeof(float) && saturation == __NV_SATFINITE) {
    unsigned short codes;
    if (format == __NV_E4M3)
      asm("cvt.rn.satfinite.e4m3x2.f32 %0, %1, %2;"
          : "=h"(codes)
          : "f"(0.0f), "f"(float(x)));
    else
      asm("cvt.rn.satfinite.e5m2x2.f32 %0, %1, %2;"
          : "=h"(codes)
          : "f"(0.0f), "f"(float(x)));
    return codes;
  }
#endif
  bool saturate = saturation == __NV_SATFINITE;
  return format == __NV_E4M3 ? e4m3::encode(x, cudaRoundNearest, saturate)
                             : e5m2::encode(x, cudaRoundNearest, saturate);
}

static __WARPWAVE_HOST_DEVICE float decode(unsigned code,
                                           __nv_fp8_interpretation_t format) {
  // E5M2 is the top of a half.
  if (format == __NV_E5M2)
    return half_format::decode((unsigned short)(code << 8));
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 890
  unsigned halves;
  asm("cvt.rn.f16x2.e4m3x2 %0, %1;" : "=r"(halves) : "h"((unsigned short)code));
  return half_format::decode((unsigned short)halves);
#else
  return e4m3::decode(code);
#endif
}

template <__nv_fp8_interpretation_t Format> struct fp8_codec {
  template <class Real> static __WARPWAVE_HOST_DEVICE unsigned encode(Real x) {
    return __warpwave::encode(x, __NV_SATFINITE, Format);
  }
  static __WARPWAVE_HOST_DEVICE float decode(unsigned code) {
    return __warpwave::decode(code, Format);
  }
};

/// E8M0 is a power of two from 2^-127 to 2^127, or NaN. It has no sign, and
/// rounds only up or towards zero.
struct e8m0_codec {
  static __WARPWAVE_HOST_DEVICE unsigned
  encode(double x, __nv_saturation_t saturation = __NV_SATFINITE,
         cudaRoundMode mode = cudaRoundPosInf) {
    if (__builtin_isnan(x))
      return 0xff;
    unsigned long long bits = bit_cast<unsigned long long>(__builtin_fabs(x));
    if (mode == cudaRoundPosInf)
      bits += (1ull << 52) - 1;
    int code = int(bits >> 52) - 1023 + 127;
    bool overflows = mode == cudaRoundPosInf || __builtin_isinf(x);
    int largest = overflows && saturation == __NV_NOSAT ? 0xff : 0xfe;
    return code < 0 ? 0 : code > largest ? largest : code;
  }
  static __WARPWAVE_HOST_DEVICE float decode(unsigned code) {
    return bit_cast<float>(code == 0      ? 0x400000
                           : code == 0xff ? 0x7fffffff
                                          : code << 23);
  }
};

} // namespace __warpwave

__WARPWAVE_TINY_CONVERSIONS(fp8, __nv_fp8_interpretation_t, __nv_saturation_t,
                            __nv_fp8_interpretation_t)

static __WARPWAVE_HOST_DEVICE __nv_fp8_storage_t __nv_cvt_double_to_e8m0(
    double x, __nv_saturation_t saturation, cudaRoundMode mode) {
  return __warpwave::e8m0_codec::encode(x, saturation, mode);
}
static __WARPWAVE_HOST_DEVICE __nv_fp8_storage_t __nv_cvt_float_to_e8m0(
    float x, __nv_saturation_t saturation, cudaRoundMode mode) {
  return __nv_cvt_double_to_e8m0(x, saturation, mode);
}
static __WARPWAVE_HOST_DEVICE __nv_fp8_storage_t __nv_cvt_bfloat16raw_to_e8m0(
    __nv_bfloat16_raw x, __nv_saturation_t saturation, cudaRoundMode mode) {
  return __nv_cvt_float_to_e8m0(__bfloat162float(x), saturation, mode);
}
static __WARPWAVE_HOST_DEVICE __nv_fp8x2_storage_t __nv_cvt_double2_to_e8m0x2(
    double2 v, __nv_saturation_t saturation, cudaRoundMode mode) {
  return __nv_cvt_double_to_e8m0(v.x, saturation, mode) |
         __nv_cvt_double_to_e8m0(v.y, saturation, mode) << 8;
}
static __WARPWAVE_HOST_DEVICE __nv_fp8x2_storage_t __nv_cvt_float2_to_e8m0x2(
    float2 v, __nv_saturation_t saturation, cudaRoundMode mode) {
  return __nv_cvt_double2_to_e8m0x2({v.x, v.y}, saturation, mode);
}
static __WARPWAVE_HOST_DEVICE __nv_fp8x2_storage_t
__nv_cvt_bfloat162raw_to_e8m0x2(__nv_bfloat162_raw v,
                                __nv_saturation_t saturation,
                                cudaRoundMode mode) {
  return __nv_cvt_float2_to_e8m0x2(__bfloat1622float2(v), saturation, mode);
}
static __WARPWAVE_HOST_DEVICE __nv_bfloat16_raw
__nv_cvt_e8m0_to_bf16raw(__nv_fp8_storage_t code) {
  return {(unsigned short)(__warpwave::bit_cast<unsigned>(
                               __warpwave::e8m0_codec::decode(code)) >>
                           16)};
}
static __WARPWAVE_HOST_DEVICE __nv_bfloat162_raw
__nv_cvt_e8m0x2_to_bf162raw(__nv_fp8x2_storage_t codes) {
  return {__nv_cvt_e8m0_to_bf16raw(codes & 0xff).x,
          __nv_cvt_e8m0_to_bf16raw(codes >> 8).x};
}

__WARPWAVE_TINY_TYPES(__nv_fp8, e4m3, __warpwave::fp8_codec<__NV_E4M3>)
__WARPWAVE_TINY_TYPES(__nv_fp8, e5m2, __warpwave::fp8_codec<__NV_E5M2>)
__WARPWAVE_TINY_TYPES(__nv_fp8, e8m0, __warpwave::e8m0_codec)

#endif // __cplusplus

#endif // WARPWAVE_CUDA_FP8_H
