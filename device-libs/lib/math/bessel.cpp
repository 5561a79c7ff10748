//===- bessel.cpp - Bessel functions of any order -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Both kinds satisfy F(k+1) = 2k/x F(k) - F(k-1). Going up is stable for Y,
// but for J only while k < x.
//
//===----------------------------------------------------------------------===//

#include "ocml.h"

static double recur(double order0, double order1, int order, double x) {
  double previous = order0, current = order1;
  for (int k = 1; k < order && !__builtin_isinf(current); ++k) {
    double next = __builtin_fma(2.0 * k / x, current, -previous);
    previous = current;
    current = next;
  }
  return order == 0 ? order0 : current;
}

/// J(high) / J(low) for x < low + 1. The ratio of neighbouring orders is a
/// continued fraction, which is evaluated from far enough above.
static double decay(int low, int high, double x) {
  double ratio = 0, product = 1;
  for (double k = high + 20.0 + int(10 * ocml::cbrt(float(high))); k > low;
       --k) {
    ratio = x / (2 * k - x * ratio);
    if (k <= high)
      product *= ratio;
  }
  return product;
}

extern "C" {

double __warpwave_jn_f64(int order, double x) {
  if (order < 0 || __builtin_isnan(x))
    return __builtin_nan("");
  double size = __builtin_fabs(x);
  int stable = order < 2 || size >= order ? order : int(size);
  double value = recur(ocml::j0(size), ocml::j1(size), stable, size);
  if (stable < order)
    value *= decay(stable, order, size);
  return order % 2 && __builtin_signbit(x) ? -value : value;
}

double __warpwave_yn_f64(int order, double x) {
  return order < 0 ? __builtin_nan("")
                   : recur(ocml::y0(x), ocml::y1(x), order, x);
}

float __warpwave_jn_f32(int order, float x) {
  return float(__warpwave_jn_f64(order, x));
}
float __warpwave_yn_f32(int order, float x) {
  return float(__warpwave_yn_f64(order, x));
}

} // extern "C"
