//===- float_intrinsics.h - Rounded and approximate arithmetic --*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_DETAIL_FLOAT_INTRINSICS_H
#define WARPWAVE_DETAIL_FLOAT_INTRINSICS_H

#include "config.h"

// Each use defines the operations of one rounding mode. An instruction with an
// explicit mode is never fused with its neighbours.
#define __WARPWAVE_ROUNDED(Real, reg, prefix, fma, suffix, modifiers)          \
  static __WARPWAVE_DEVICE Real prefix##add##suffix(Real x, Real y) {          \
    asm("add" modifiers " %0, %0, %1;" : "+" reg(x) : reg(y));                 \
    return x;                                                                  \
  }                                                                            \
  static __WARPWAVE_DEVICE Real prefix##sub##suffix(Real x, Real y) {          \
    asm("sub" modifiers " %0, %0, %1;" : "+" reg(x) : reg(y));                 \
    return x;                                                                  \
  }                                                                            \
  static __WARPWAVE_DEVICE Real prefix##mul##suffix(Real x, Real y) {          \
    asm("mul" modifiers " %0, %0, %1;" : "+" reg(x) : reg(y));                 \
    return x;                                                                  \
  }                                                                            \
  static __WARPWAVE_DEVICE Real prefix##div##suffix(Real x, Real y) {          \
    asm("div" modifiers " %0, %0, %1;" : "+" reg(x) : reg(y));                 \
    return x;                                                                  \
  }                                                                            \
  static __WARPWAVE_DEVICE Real prefix##rcp##suffix(Real x) {                  \
    asm("rcp" modifiers " %0, %0;" : "+" reg(x));                              \
    return x;                                                                  \
  }                                                                            \
  static __WARPWAVE_DEVICE Real prefix##sqrt##suffix(Real x) {                 \
    asm("sqrt" modifiers " %0, %0;" : "+" reg(x));                             \
    return x;                                                                  \
  }                                                                            \
  static __WARPWAVE_DEVICE Real fma##suffix(Real x, Real y, Real z) {          \
    asm("fma" modifiers " %0, %0, %1, %2;" : "+" reg(x) : reg(y), reg(z));     \
    return x;                                                                  \
  }

__WARPWAVE_ROUNDED(float, "f", __f, __fmaf, _rn, ".rn" __WARPWAVE_FTZ ".f32")
__WARPWAVE_ROUNDED(float, "f", __f, __fmaf, _rz, ".rz" __WARPWAVE_FTZ ".f32")
__WARPWAVE_ROUNDED(float, "f", __f, __fmaf, _ru, ".rp" __WARPWAVE_FTZ ".f32")
__WARPWAVE_ROUNDED(float, "f", __f, __fmaf, _rd, ".rm" __WARPWAVE_FTZ ".f32")
__WARPWAVE_ROUNDED(double, "d", __d, __fma, _rn, ".rn.f64")
__WARPWAVE_ROUNDED(double, "d", __d, __fma, _rz, ".rz.f64")
__WARPWAVE_ROUNDED(double, "d", __d, __fma, _ru, ".rp.f64")
__WARPWAVE_ROUNDED(double, "d", __d, __fma, _rd, ".rm.f64")
#undef __WARPWAVE_ROUNDED

// These keep subnormal numbers whatever -ftz says.
#define __WARPWAVE_IEEE_FMA(name, mode)                                        \
  static __WARPWAVE_DEVICE float name(float x, float y, float z) {             \
    asm("fma." mode ".f32 %0, %0, %1, %2;" : "+f"(x) : "f"(y), "f"(z));        \
    return x;                                                                  \
  }
__WARPWAVE_IEEE_FMA(__fmaf_ieee_rn, "rn")
__WARPWAVE_IEEE_FMA(__fmaf_ieee_rz, "rz")
__WARPWAVE_IEEE_FMA(__fmaf_ieee_ru, "rp")
__WARPWAVE_IEEE_FMA(__fmaf_ieee_rd, "rm")
#undef __WARPWAVE_IEEE_FMA

__device__ float __frsqrt_rn(float) __asm__("__warpwave_rsqrt_rn_f32");

static __WARPWAVE_DEVICE float __saturatef(float x) {
  asm("cvt" __WARPWAVE_FTZ ".sat.f32.f32 %0, %0;" : "+f"(x));
  return x;
}

#define __WARPWAVE_APPROXIMATE(name, instruction)                              \
  static __WARPWAVE_DEVICE float name(float x) {                               \
    asm(instruction " %0, %0;" : "+f"(x));                                     \
    return x;                                                                  \
  }
__WARPWAVE_APPROXIMATE(__sinf, "sin.approx" __WARPWAVE_FTZ ".f32")
__WARPWAVE_APPROXIMATE(__cosf, "cos.approx" __WARPWAVE_FTZ ".f32")
__WARPWAVE_APPROXIMATE(__warpwave_exp2f, "ex2.approx" __WARPWAVE_FTZ ".f32")
__WARPWAVE_APPROXIMATE(__log2f, "lg2.approx" __WARPWAVE_FTZ ".f32")
__WARPWAVE_APPROXIMATE(__tanhf, "tanh.approx.f32")
#undef __WARPWAVE_APPROXIMATE

static __WARPWAVE_DEVICE float __fdividef(float x, float y) {
  asm("div.approx" __WARPWAVE_FTZ ".f32 %0, %0, %1;" : "+f"(x) : "f"(y));
  return x;
}

static __WARPWAVE_DEVICE float __expf(float x) {
  return __warpwave_exp2f(x * 1.442695041f);
}
static __WARPWAVE_DEVICE float __exp10f(float x) {
  return __warpwave_exp2f(x * 3.321928095f);
}
static __WARPWAVE_DEVICE float __logf(float x) {
  return __log2f(x) * 0.6931471806f;
}
static __WARPWAVE_DEVICE float __log10f(float x) {
  return __log2f(x) * 0.3010299957f;
}
static __WARPWAVE_DEVICE float __powf(float x, float y) {
  return __warpwave_exp2f(y * __log2f(x));
}
static __WARPWAVE_DEVICE float __tanf(float x) {
  return __fdividef(__sinf(x), __cosf(x));
}
static __WARPWAVE_DEVICE void __sincosf(float x, float *sine, float *cosine) {
  *sine = __sinf(x);
  *cosine = __cosf(x);
}

#endif // WARPWAVE_DETAIL_FLOAT_INTRINSICS_H
