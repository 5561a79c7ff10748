//===- corrections.cpp - Where ocml falls short of CUDA -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// ocml follows OpenCL, which allows larger errors than CUDA and is lax about
// the sign of zero.
//
//===----------------------------------------------------------------------===//

#include "ocml.h"

/// For odd functions, which must keep the sign of a zero.
template <class Real> static Real keepZero(Real x, Real result) {
  return x == 0 ? x : result;
}

/// sinpi of an integer is a zero with the integer's sign.
template <class Real> static Real signZero(Real x, Real result) {
  return result == 0 ? __builtin_elementwise_copysign(result, x) : result;
}

template <class Real> static Real positiveZero(Real result) {
  return result + 0;
}

#define DEFINE_CORRECTIONS(Real, suffix)                                       \
  Real __warpwave_j1##suffix(Real x) { return keepZero(x, ocml::j1(x)); }      \
  Real __warpwave_ncdfinv##suffix(Real x) {                                    \
    return positiveZero(ocml::ncdfinv(x));                                     \
  }                                                                            \
  Real __warpwave_sinpi##suffix(Real x) {                                      \
    return signZero(x, ocml::sinpi(x));                                        \
  }                                                                            \
  Real __warpwave_cospi##suffix(Real x) {                                      \
    return positiveZero(ocml::cospi(x));                                       \
  }                                                                            \
  [[gnu::always_inline]] void __warpwave_sincospi##suffix(Real x, Real *sine,  \
                                                          Real *cosine) {      \
    Real second;                                                               \
    *sine = signZero(x, ocml::sincospi(x, ocml::output(second)));              \
    *cosine = positiveZero(second);                                            \
  }

extern "C" {

DEFINE_CORRECTIONS(float, _f32)
DEFINE_CORRECTIONS(double, _f64)

float __warpwave_expm1_f32(float x) { return keepZero(x, ocml::expm1(x)); }
double __warpwave_expm1_f64(double x) {
  if (!(x > 0.34 && x < 0.41))
    return keepZero(x, ocml::expm1(x));
  // ocml loses a bit to cancellation here, and the Taylor series does not.
  double sum = 1;
#pragma unroll
  for (int k = 15; k > 2; --k)
    sum = __builtin_fma(x * (1.0 / k), sum, 1);
  return __builtin_fma(x * x, sum / 2, x);
}

float __warpwave_log1p_f32(float x) { return ocml::log1p(x); }
double __warpwave_log1p_f64(double x) { return keepZero(x, ocml::log1p(x)); }

float __warpwave_i1_f32(float x) { return ocml::i1(x); }
double __warpwave_i1_f64(double x) {
  return __builtin_copysign(ocml::i1(__builtin_fabs(x)), x);
}

float __warpwave_erfinv_f32(float x) { return float(ocml::erfinv(double(x))); }
double __warpwave_erfinv_f64(double x) { return ocml::erfinv(x); }

float __warpwave_tgamma_f32(float x) { return float(ocml::tgamma(double(x))); }
double __warpwave_tgamma_f64(double x) { return ocml::tgamma(x); }

float __warpwave_erfcx_f32(float x) { return ocml::erfcx(x); }
double __warpwave_erfcx_f64(double x) {
  if (!(x > 12))
    return ocml::erfcx(x);
  // The asymptotic series, whose terms are (2k - 1)!! / (-2 x^2)^k.
  double ratio = -0.5 / (x * x), sum = 1;
  for (int k = 12; k > 0; --k)
    sum = __builtin_fma((2 * k - 1) * ratio, sum, 1);
  return 0.56418958354775628695 * sum / x;
}

} // extern "C"
