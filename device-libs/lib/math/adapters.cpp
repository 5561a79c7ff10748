//===- adapters.cpp - CUDA's conventions on top of ocml -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ocml.h"

#include <limits.h>

using ocml::output;

static int clampToInt(long x) {
  return x < INT_MIN ? INT_MIN : x > INT_MAX ? INT_MAX : int(x);
}

// Unless these are inlined, the caller's results have to live in memory.
#define DEFINE_ADAPTERS(Real, suffix)                                          \
  [[gnu::always_inline]] void __warpwave_sincos##suffix(Real x, Real *sine,    \
                                                        Real *cosine) {        \
    Real second;                                                               \
    *sine = ocml::sincos(x, output(second));                                   \
    *cosine = second;                                                          \
  }                                                                            \
  [[gnu::always_inline]] Real __warpwave_frexp##suffix(Real x,                 \
                                                       int *exponent) {        \
    int second;                                                                \
    x = ocml::frexp(x, output(second));                                        \
    *exponent = second;                                                        \
    return x;                                                                  \
  }                                                                            \
  [[gnu::always_inline]] Real __warpwave_modf##suffix(Real x,                  \
                                                      Real *integral) {        \
    Real second;                                                               \
    x = ocml::modf(x, output(second));                                         \
    *integral = second;                                                        \
    return x;                                                                  \
  }                                                                            \
  [[gnu::always_inline]] Real __warpwave_remquo##suffix(Real x, Real y,        \
                                                        int *quotient) {       \
    int second;                                                                \
    x = ocml::remquo(x, y, output(second));                                    \
    *quotient = second % 8;                                                    \
    return x;                                                                  \
  }                                                                            \
  Real __warpwave_scalbln##suffix(Real x, long exponent) {                     \
    return ocml::ldexp(x, clampToInt(exponent));                               \
  }                                                                            \
  int __warpwave_ilogb##suffix(Real x) {                                       \
    return x == 0 || __builtin_isnan(x) ? INT_MIN : ocml::ilogb(x);            \
  }

extern "C" {
DEFINE_ADAPTERS(float, _f32)
DEFINE_ADAPTERS(double, _f64)
}
