//===- roots.cpp - Norms and reciprocal roots -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ocml.h"

template <class Real> static Real fma(Real x, Real y, Real z) {
  return __builtin_elementwise_fma(x, y, z);
}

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
  Real sum = 0, lost = 0;
  for (int i = 0; i < count; ++i) {
    Real scaled = ocml::ldexp(values[i], -exponent);
    Real square = scaled * scaled, next = sum + square, added = next - sum;
    lost += (sum - (next - added)) + (square - added) +
            fma(scaled, scaled, -square);
    sum = next;
  }
  Real root = __builtin_elementwise_sqrt(sum), inverse = 1 / root;
  if (sum == 0)
    return Reciprocal ? inverse : root;

  // One step of Newton's method puts back what rounding took away.
  Real step = (fma(-root, root, sum) + lost) * inverse / 2;
  if (!Reciprocal)
    return ocml::ldexp(root + step, exponent);
  Real error = fma(-inverse, root, Real(1)) - step * inverse;
  return ocml::ldexp(fma(inverse, error, inverse), -exponent);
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

float __warpwave_rnorm4d_f32(float x, float y, float z, float w) {
  return ocml::rlen4(x, y, z, w);
}
double __warpwave_rnorm4d_f64(double x, double y, double z, double w) {
  const double values[] = {x, y, z, w};
  return norm<true>(4, values);
}

/// The exact result is never so near a tie that double would misround it.
float __warpwave_rsqrt_rn_f32(float x) { return float(1 / __builtin_sqrt(x)); }

} // extern "C"
