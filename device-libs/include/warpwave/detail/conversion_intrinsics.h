//===- conversion_intrinsics.h - Casts with a rounding mode -----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_DETAIL_CONVERSION_INTRINSICS_H
#define WARPWAVE_DETAIL_CONVERSION_INTRINSICS_H

#include "config.h"

// Defines name_rn, name_rz, name_ru and name_rd. `integral` is "i" where the
// value is rounded to an integer.
#define __WARPWAVE_CONVERT(name, To, to, From, from, integral, types)          \
  static __WARPWAVE_DEVICE To name##_rn(From x) {                              \
    To r;                                                                      \
    asm("cvt.rn" integral types " %0, %1;" : "=" to(r) : from(x));             \
    return r;                                                                  \
  }                                                                            \
  static __WARPWAVE_DEVICE To name##_rz(From x) {                              \
    To r;                                                                      \
    asm("cvt.rz" integral types " %0, %1;" : "=" to(r) : from(x));             \
    return r;                                                                  \
  }                                                                            \
  static __WARPWAVE_DEVICE To name##_ru(From x) {                              \
    To r;                                                                      \
    asm("cvt.rp" integral types " %0, %1;" : "=" to(r) : from(x));             \
    return r;                                                                  \
  }                                                                            \
  static __WARPWAVE_DEVICE To name##_rd(From x) {                              \
    To r;                                                                      \
    asm("cvt.rm" integral types " %0, %1;" : "=" to(r) : from(x));             \
    return r;                                                                  \
  }
__WARPWAVE_CONVERT(__float2int, int, "r", float, "f", "i",
                   __WARPWAVE_FTZ ".s32.f32")
__WARPWAVE_CONVERT(__float2uint, unsigned int, "r", float, "f", "i",
                   __WARPWAVE_FTZ ".u32.f32")
__WARPWAVE_CONVERT(__float2ll, long long, "l", float, "f", "i",
                   __WARPWAVE_FTZ ".s64.f32")
__WARPWAVE_CONVERT(__float2ull, unsigned long long, "l", float, "f", "i",
                   __WARPWAVE_FTZ ".u64.f32")
__WARPWAVE_CONVERT(__double2int, int, "r", double, "d", "i", ".s32.f64")
__WARPWAVE_CONVERT(__double2uint, unsigned int, "r", double, "d", "i",
                   ".u32.f64")
__WARPWAVE_CONVERT(__double2ll, long long, "l", double, "d", "i", ".s64.f64")
__WARPWAVE_CONVERT(__double2ull, unsigned long long, "l", double, "d", "i",
                   ".u64.f64")
__WARPWAVE_CONVERT(__double2float, float, "f", double, "d", "",
                   __WARPWAVE_FTZ ".f32.f64")
__WARPWAVE_CONVERT(__int2float, float, "f", int, "r", "", ".f32.s32")
__WARPWAVE_CONVERT(__uint2float, float, "f", unsigned int, "r", "", ".f32.u32")
__WARPWAVE_CONVERT(__ll2float, float, "f", long long, "l", "", ".f32.s64")
__WARPWAVE_CONVERT(__ull2float, float, "f", unsigned long long, "l", "",
                   ".f32.u64")
__WARPWAVE_CONVERT(__ll2double, double, "d", long long, "l", "", ".f64.s64")
__WARPWAVE_CONVERT(__ull2double, double, "d", unsigned long long, "l", "",
                   ".f64.u64")
#undef __WARPWAVE_CONVERT

static __WARPWAVE_DEVICE double __int2double_rn(int x) { return x; }
static __WARPWAVE_DEVICE double __uint2double_rn(unsigned int x) { return x; }

#define __WARPWAVE_REINTERPRET(name, To, From)                                 \
  static __WARPWAVE_DEVICE To name(From x) { return __builtin_bit_cast(To, x); }
__WARPWAVE_REINTERPRET(__float_as_int, int, float)
__WARPWAVE_REINTERPRET(__float_as_uint, unsigned int, float)
__WARPWAVE_REINTERPRET(__int_as_float, float, int)
__WARPWAVE_REINTERPRET(__uint_as_float, float, unsigned int)
__WARPWAVE_REINTERPRET(__double_as_longlong, long long, double)
__WARPWAVE_REINTERPRET(__longlong_as_double, double, long long)
#undef __WARPWAVE_REINTERPRET

static __WARPWAVE_DEVICE int __double2hiint(double x) {
  return int(__double_as_longlong(x) >> 32);
}
static __WARPWAVE_DEVICE int __double2loint(double x) {
  return int(__double_as_longlong(x));
}
static __WARPWAVE_DEVICE double __hiloint2double(int high, int low) {
  return __longlong_as_double((unsigned long long)high << 32 | unsigned(low));
}

#endif // WARPWAVE_DETAIL_CONVERSION_INTRINSICS_H
