//===- roots.cpp - Norms and reciprocal roots -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ocml.h"

/// The length of a vector or its reciprocal, scaled against overflow.
template <bool Reciprocal, class Real>
static Real norm(int count, const Real *values) {
  Real largest = 0;
  for (int i = 0; i < count; ++i)
    largest = __builtin_elementwise_maxnum(
        largest, __builtin_elementwise_abs(values[i]));
  // An infinity wins even over NaN.
  if (__builtin_isinf(largest))
    return Reciprocal ? 0 : largest;

  int exponent;
  ocml::frexp(largest, ocml::output(exponent));
  Real sum = 0;
  for (int i = 0; i < count; ++i) {
    Real scaled = ocml::ldexp(values[i], -exponent);
    sum = __builtin_elementwise_fma(scaled, scaled, sum);
  }
  Real root = __builtin_elementwise_sqrt(sum);
  return Reciprocal ? ocml::ldexp(1 / root, -exponent)
                    : ocml::ldexp(root, exponent);
}

extern "C" {

float __warpwave_norm_f32(int count, const float *values) {
  return norm<false>(count, values);
}
double __warpwave_norm_f64(int count, const double *values) {
  return norm<false>(count, values);
}
float __warpwave_rnorm_f32(int count, const float *values) {
  return norm<true>(count, values);
}
double __warpwave_rnorm_f64(int count, const double *values) {
  return norm<true>(count, values);
}

/// The exact result is never so near a tie that double would misround it.
float __warpwave_rsqrt_rn_f32(float x) { return float(1 / __builtin_sqrt(x)); }

} // extern "C"
