//===- math_functions.h - The math API on the device ------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// These are device overloads of the C library's host functions. <cmath> comes
// later and imports them into std.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_DETAIL_MATH_FUNCTIONS_H
#define WARPWAVE_DETAIL_MATH_FUNCTIONS_H

#include "config.h"
#include "conversion_intrinsics.h"
#include "float_intrinsics.h"

#pragma push_macro("Real")

#undef Real
#define Real double
#define __WARPWAVE_MATH(name, symbol, Result, ...)                             \
  __device__ Result name(__VA_ARGS__) noexcept __asm__(symbol "_f64");
#define __WARPWAVE_FAST_MATH __WARPWAVE_MATH
#include "math.def"

#undef Real
#define Real float
#define __WARPWAVE_MATH(name, symbol, Result, ...)                             \
  __device__ Result name(__VA_ARGS__) noexcept __asm__(symbol "_f32");         \
  __device__ Result name##f(__VA_ARGS__) noexcept __asm__(symbol "_f32");
#ifdef __USE_FAST_MATH__
#define __WARPWAVE_FAST_MATH(...)
#else
#define __WARPWAVE_FAST_MATH __WARPWAVE_MATH
#endif
#include "math.def"

#pragma pop_macro("Real")

#ifdef __USE_FAST_MATH__
#define __WARPWAVE_FAST(name, Result, parameters, arguments)                   \
  static __WARPWAVE_DEVICE Result name parameters noexcept {                   \
    return __##name##f arguments;                                              \
  }                                                                            \
  static __WARPWAVE_DEVICE Result name##f parameters noexcept {                \
    return __##name##f arguments;                                              \
  }
__WARPWAVE_FAST(cos, float, (float x), (x))
__WARPWAVE_FAST(exp, float, (float x), (x))
__WARPWAVE_FAST(exp10, float, (float x), (x))
__WARPWAVE_FAST(log, float, (float x), (x))
__WARPWAVE_FAST(log10, float, (float x), (x))
__WARPWAVE_FAST(log2, float, (float x), (x))
__WARPWAVE_FAST(sin, float, (float x), (x))
__WARPWAVE_FAST(sincos, void, (float x, float *s, float *c), (x, s, c))
__WARPWAVE_FAST(tan, float, (float x), (x))
__WARPWAVE_FAST(tanh, float, (float x), (x))
#undef __WARPWAVE_FAST
#endif

// Functions that are one LLVM intrinsic.
#define __WARPWAVE_UNARY(name)                                                 \
  static __WARPWAVE_DEVICE double name(double x) noexcept {                    \
    return __builtin_##name(x);                                                \
  }                                                                            \
  static __WARPWAVE_DEVICE float name(float x) noexcept {                      \
    return __builtin_##name##f(x);                                             \
  }                                                                            \
  static __WARPWAVE_DEVICE float name##f(float x) noexcept {                   \
    return __builtin_##name##f(x);                                             \
  }
__WARPWAVE_UNARY(ceil)
__WARPWAVE_UNARY(fabs)
__WARPWAVE_UNARY(floor)
__WARPWAVE_UNARY(nearbyint)
__WARPWAVE_UNARY(rint)
__WARPWAVE_UNARY(round)
__WARPWAVE_UNARY(sqrt)
__WARPWAVE_UNARY(trunc)
#undef __WARPWAVE_UNARY

#define __WARPWAVE_BINARY(name)                                                \
  static __WARPWAVE_DEVICE double name(double x, double y) noexcept {          \
    return __builtin_##name(x, y);                                             \
  }                                                                            \
  static __WARPWAVE_DEVICE float name(float x, float y) noexcept {             \
    return __builtin_##name##f(x, y);                                          \
  }                                                                            \
  static __WARPWAVE_DEVICE float name##f(float x, float y) noexcept {          \
    return __builtin_##name##f(x, y);                                          \
  }
__WARPWAVE_BINARY(copysign)
__WARPWAVE_BINARY(fmax)
__WARPWAVE_BINARY(fmin)
#undef __WARPWAVE_BINARY

static __WARPWAVE_DEVICE double fma(double x, double y, double z) noexcept {
  return __builtin_fma(x, y, z);
}
static __WARPWAVE_DEVICE float fma(float x, float y, float z) noexcept {
  return __builtin_fmaf(x, y, z);
}
static __WARPWAVE_DEVICE float fmaf(float x, float y, float z) noexcept {
  return __builtin_fmaf(x, y, z);
}

// Results that do not fit saturate.
#define __WARPWAVE_TO_INTEGER(name, Integer, round)                            \
  static __WARPWAVE_DEVICE Integer name(double x) noexcept {                   \
    return __double2ll_rz(round(x));                                           \
  }                                                                            \
  static __WARPWAVE_DEVICE Integer name(float x) noexcept {                    \
    return __float2ll_rz(round(x));                                            \
  }                                                                            \
  static __WARPWAVE_DEVICE Integer name##f(float x) noexcept { return name(x); }
__WARPWAVE_TO_INTEGER(lrint, long, rint)
__WARPWAVE_TO_INTEGER(llrint, long long, rint)
__WARPWAVE_TO_INTEGER(lround, long, round)
__WARPWAVE_TO_INTEGER(llround, long long, round)
#undef __WARPWAVE_TO_INTEGER

// <cmath> defines these in std without importing the global ones.
#define __WARPWAVE_CLASSIFY(name)                                              \
  static __WARPWAVE_DEVICE bool name(double x) noexcept {                      \
    return __builtin_##name(x);                                                \
  }                                                                            \
  static __WARPWAVE_DEVICE bool name(float x) noexcept {                       \
    return __builtin_##name(x);                                                \
  }
__WARPWAVE_CLASSIFY(isfinite)
__WARPWAVE_CLASSIFY(isinf)
__WARPWAVE_CLASSIFY(isnan)
__WARPWAVE_CLASSIFY(signbit)
#undef __WARPWAVE_CLASSIFY
#ifndef __CUDACC_RTC__
namespace std {
using ::isfinite;
using ::isinf;
using ::isnan;
using ::signbit;
} // namespace std
#endif

static __WARPWAVE_DEVICE int __finite(double x) noexcept { return isfinite(x); }
static __WARPWAVE_DEVICE int __finitef(float x) noexcept { return isfinite(x); }
static __WARPWAVE_DEVICE int __isinf(double x) noexcept { return isinf(x); }
static __WARPWAVE_DEVICE int __isinff(float x) noexcept { return isinf(x); }
static __WARPWAVE_DEVICE int __isnan(double x) noexcept { return isnan(x); }
static __WARPWAVE_DEVICE int __isnanf(float x) noexcept { return isnan(x); }
static __WARPWAVE_DEVICE int __signbit(double x) noexcept { return signbit(x); }
static __WARPWAVE_DEVICE int __signbitf(float x) noexcept { return signbit(x); }

namespace __warpwave {
__device__ double power(double, double) noexcept __asm__("__ocml_pow_f64");
#ifdef __USE_FAST_MATH__
static __WARPWAVE_DEVICE float power(float x, float y) { return __powf(x, y); }
#else
__device__ float power(float, float) noexcept __asm__("__ocml_pow_f32");
#endif

/// Has `type` if arithmetic on the two types and a double gives a double.
template <class Left, class Right,
          bool = __is_arithmetic(Left) && __is_arithmetic(Right)>
struct promotes_to_double {};
template <class Left, class Right>
struct promotes_to_double<Left, Right, true>
    : enable_if<__is_same(decltype(Left() + Right() + 0.0), double), double> {};
} // namespace __warpwave

// Programs commonly write a square as a power.
#define __WARPWAVE_POW(name, Real)                                             \
  static __WARPWAVE_DEVICE Real name(Real x, Real y) noexcept {                \
    return __builtin_constant_p(y) && y == 2 ? x * x                           \
                                             : __warpwave::power(x, y);        \
  }
__WARPWAVE_POW(pow, double)
__WARPWAVE_POW(pow, float)
__WARPWAVE_POW(powf, float)
#undef __WARPWAVE_POW

// Only these two functions take mixed types in device code. The attribute
// ranks the template above the one in <cmath>, which is for the host.
template <class Base, class Exponent>
__WARPWAVE_HOST_DEVICE
    typename __warpwave::promotes_to_double<Base, Exponent>::type
    pow(Base x, Exponent y) __attribute__((__enable_if__(true, ""))) {
#ifdef __CUDA_ARCH__
  return pow(double(x), double(y));
#else
  return __builtin_pow(x, y);
#endif
}
static __WARPWAVE_HOST_DEVICE double copysign(double x, float y) noexcept {
  return __builtin_copysign(x, y);
}
static __WARPWAVE_HOST_DEVICE double copysign(float x, double y) noexcept {
  return __builtin_copysign(x, y);
}

// No float overloads: programs use these two names for their own functions.
__device__ double norm(int, const double *) noexcept
    __asm__("__warpwave_norm_f64");
__device__ float normf(int, const float *) noexcept
    __asm__("__warpwave_norm_f32");
__device__ double rnorm(int, const double *) noexcept
    __asm__("__warpwave_rnorm_f64");
__device__ float rnormf(int, const float *) noexcept
    __asm__("__warpwave_rnorm_f32");

static __WARPWAVE_DEVICE double nan(const char *) noexcept {
  return __builtin_nan("");
}
static __WARPWAVE_DEVICE float nanf(const char *) noexcept {
  return __builtin_nanf("");
}

static __WARPWAVE_DEVICE double fdivide(double x, double y) { return x / y; }
static __WARPWAVE_DEVICE float fdividef(float x, float y) {
#ifdef __USE_FAST_MATH__
  return __fdividef(x, y);
#else
  return x / y;
#endif
}

static __WARPWAVE_DEVICE int abs(int x) noexcept {
  return __builtin_elementwise_abs(x);
}
static __WARPWAVE_DEVICE long abs(long x) noexcept {
  return __builtin_elementwise_abs(x);
}
static __WARPWAVE_DEVICE long long abs(long long x) noexcept {
  return __builtin_elementwise_abs(x);
}
static __WARPWAVE_DEVICE float abs(float x) noexcept { return fabs(x); }
static __WARPWAVE_DEVICE double abs(double x) noexcept { return fabs(x); }
static __WARPWAVE_DEVICE long labs(long x) noexcept { return abs(x); }
static __WARPWAVE_DEVICE long long llabs(long long x) noexcept {
  return abs(x);
}

// min and max work on the host too. Mixed operands convert as in arithmetic.
#define __WARPWAVE_MIN_MAX(prefix, Result, Left, Right)                        \
  static __WARPWAVE_HOST_DEVICE Result prefix##min(Left x, Right y) {          \
    Result a = x, b = y;                                                       \
    return a < b ? a : b;                                                      \
  }                                                                            \
  static __WARPWAVE_HOST_DEVICE Result prefix##max(Left x, Right y) {          \
    Result a = x, b = y;                                                       \
    return a > b ? a : b;                                                      \
  }
__WARPWAVE_MIN_MAX(, int, int, int)
__WARPWAVE_MIN_MAX(, unsigned int, unsigned int, unsigned int)
__WARPWAVE_MIN_MAX(, unsigned int, int, unsigned int)
__WARPWAVE_MIN_MAX(, unsigned int, unsigned int, int)
__WARPWAVE_MIN_MAX(, long, long, long)
__WARPWAVE_MIN_MAX(, unsigned long, unsigned long, unsigned long)
__WARPWAVE_MIN_MAX(, unsigned long, long, unsigned long)
__WARPWAVE_MIN_MAX(, unsigned long, unsigned long, long)
__WARPWAVE_MIN_MAX(, long long, long long, long long)
__WARPWAVE_MIN_MAX(, unsigned long long, unsigned long long, unsigned long long)
__WARPWAVE_MIN_MAX(, unsigned long long, long long, unsigned long long)
__WARPWAVE_MIN_MAX(, unsigned long long, unsigned long long, long long)
__WARPWAVE_MIN_MAX(u, unsigned int, unsigned int, unsigned int)
__WARPWAVE_MIN_MAX(ll, long long, long long, long long)
__WARPWAVE_MIN_MAX(ull, unsigned long long, unsigned long long,
                   unsigned long long)
#undef __WARPWAVE_MIN_MAX

#define __WARPWAVE_MIN_MAX(suffix, Result, Left, Right)                        \
  static __WARPWAVE_HOST_DEVICE Result min(Left x, Right y) {                  \
    return __builtin_fmin##suffix(x, y);                                       \
  }                                                                            \
  static __WARPWAVE_HOST_DEVICE Result max(Left x, Right y) {                  \
    return __builtin_fmax##suffix(x, y);                                       \
  }
__WARPWAVE_MIN_MAX(f, float, float, float)
__WARPWAVE_MIN_MAX(, double, double, double)
__WARPWAVE_MIN_MAX(, double, float, double)
__WARPWAVE_MIN_MAX(, double, double, float)
#undef __WARPWAVE_MIN_MAX

#endif // WARPWAVE_DETAIL_MATH_FUNCTIONS_H
