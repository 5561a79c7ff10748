//===- host_math.h - CUDA's extra math functions on the host ----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// CUDA gives host code some functions that the C library lacks. They are
// computed in long double, which makes the plain formulas accurate enough.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_DETAIL_HOST_MATH_H
#define WARPWAVE_DETAIL_HOST_MATH_H

#include <math.h>

namespace __warpwave {

/// sin(pi * (x + quarterTurns / 2)), with an exact argument reduction.
inline long double sinpi(long double x, int quarterTurns) {
  int quotient = 0;
  long double angle = remquol(x, 0.5L, &quotient) * 3.14159265358979323846L;
  int quadrant = (quotient + quarterTurns) & 3;
  long double value = quadrant & 1 ? cosl(angle) : sinl(angle);
  if (value == 0)
    return quarterTurns ? 0 : copysignl(0, x);
  return quadrant & 2 ? -value : value;
}

inline long double erfcx(long double x) {
  if (x < 100) {
    // The rounding error of the square would be magnified by exp.
    long double square = x * x, value = expl(square) * erfcl(x);
    return x > -100 ? value * (1 + fmal(x, x, -square)) : value;
  }
  long double term = 0.564189583547756286948L / x, sum = term;
  for (int k = 1; k < 12; k += 2)
    sum += term *= -k / (2 * x * x);
  return sum;
}

/// Solves erf(x) = y, given y and 1 - |y|, by Newton's method.
inline long double erfinv(long double y, long double rest) {
  if (!(rest > 0))
    return rest == 0 ? y * HUGE_VALL : NAN;
  const long double halfRootPi = 0.886226925452758013649L;
  long double x = rest > 0.5L ? 0 : sqrtl(-logl(rest));
  for (int step = 0; step < 8; ++step)
    x += rest > 0.5L ? (fabsl(y) - erfl(x)) * halfRootPi * expl(x * x)
                     : logl(erfcl(x) / rest) * halfRootPi * erfcx(x);
  return copysignl(x, y);
}

inline long double erfcinv(long double y) {
  return erfinv(1 - y, y > 1 ? 2 - y : y);
}

} // namespace __warpwave

#define __WARPWAVE_HOST_MATH(name, ...)                                        \
  static inline double name(double argument) noexcept {                        \
    long double x = argument;                                                  \
    return double(__VA_ARGS__);                                                \
  }                                                                            \
  static inline float name##f(float x) noexcept {                              \
    return float(name(double(x)));                                             \
  }
__WARPWAVE_HOST_MATH(erfcinv, __warpwave::erfcinv(x))
__WARPWAVE_HOST_MATH(erfcx, __warpwave::erfcx(x))
__WARPWAVE_HOST_MATH(erfinv, __warpwave::erfinv(x, 1 - fabsl(x)))
__WARPWAVE_HOST_MATH(normcdf, erfcl(x / -sqrtl(2)) / 2)
__WARPWAVE_HOST_MATH(normcdfinv, 0 - sqrtl(2) * __warpwave::erfcinv(2 * x))
__WARPWAVE_HOST_MATH(rcbrt, 1 / cbrtl(x))
// C23 adopted these, and newer versions of glibc have them.
#if !__GLIBC_PREREQ(2, 41)
__WARPWAVE_HOST_MATH(cospi, __warpwave::sinpi(x, 1))
__WARPWAVE_HOST_MATH(sinpi, __warpwave::sinpi(x, 0))
#endif
#if !__GLIBC_PREREQ(2, 42)
__WARPWAVE_HOST_MATH(rsqrt, 1 / sqrtl(x))
#endif
#undef __WARPWAVE_HOST_MATH

static inline void sincospi(double x, double *sine, double *cosine) noexcept {
  *sine = sinpi(x);
  *cosine = cospi(x);
}
static inline void sincospif(float x, float *sine, float *cosine) noexcept {
  *sine = sinpif(x);
  *cosine = cospif(x);
}

// The overloads for float that <cmath> does not have.
#define __WARPWAVE_FLOAT_OVERLOAD(name)                                        \
  static inline float name(float x) noexcept { return name##f(x); }
__WARPWAVE_FLOAT_OVERLOAD(cospi)
__WARPWAVE_FLOAT_OVERLOAD(erfcinv)
__WARPWAVE_FLOAT_OVERLOAD(erfcx)
__WARPWAVE_FLOAT_OVERLOAD(erfinv)
__WARPWAVE_FLOAT_OVERLOAD(exp10)
__WARPWAVE_FLOAT_OVERLOAD(j0)
__WARPWAVE_FLOAT_OVERLOAD(j1)
__WARPWAVE_FLOAT_OVERLOAD(normcdf)
__WARPWAVE_FLOAT_OVERLOAD(normcdfinv)
__WARPWAVE_FLOAT_OVERLOAD(rcbrt)
__WARPWAVE_FLOAT_OVERLOAD(rsqrt)
__WARPWAVE_FLOAT_OVERLOAD(sinpi)
__WARPWAVE_FLOAT_OVERLOAD(y0)
__WARPWAVE_FLOAT_OVERLOAD(y1)
#undef __WARPWAVE_FLOAT_OVERLOAD

static inline float jn(int order, float x) noexcept { return jnf(order, x); }
static inline float yn(int order, float x) noexcept { return ynf(order, x); }
static inline void sincos(float x, float *sine, float *cosine) noexcept {
  sincosf(x, sine, cosine);
}
static inline void sincospi(float x, float *sine, float *cosine) noexcept {
  sincospif(x, sine, cosine);
}

#endif // WARPWAVE_DETAIL_HOST_MATH_H
