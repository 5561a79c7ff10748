//===- conversions.inc - Conversions of 16-bit floats ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

static __WARPWAVE_HOST_DEVICE Half
HALF_NAME(__ushort_as_, )(unsigned short bits) {
  return HalfRaw{bits};
}
static __WARPWAVE_HOST_DEVICE Half HALF_NAME(__short_as_, )(short bits) {
  return __warpwave::bit_cast<Half>(bits);
}
static __WARPWAVE_HOST_DEVICE unsigned short HALF_NAME(__, _as_ushort)(Half x) {
  return __warpwave::bit_cast<unsigned short>(x);
}
static __WARPWAVE_HOST_DEVICE short HALF_NAME(__, _as_short)(Half x) {
  return __warpwave::bit_cast<short>(x);
}

// The two conversions that everything else is built on. Helpers take a Half by
// reference: at each copy the compiler weighs every constructor against every
// conversion, which would double the time that it takes to parse this API.
namespace __warpwave {
static __WARPWAVE_HOST_DEVICE float widen(const Half &x) {
  return HalfFormat::decode(bit_cast<unsigned short>(x));
}
template <>
__WARPWAVE_HOST_DEVICE Half narrow<Half>(float x, cudaRoundMode mode) {
  return HALF_NAME(__ushort_as_, )(HalfFormat::encode(x, mode));
}
} // namespace __warpwave

static __WARPWAVE_HOST_DEVICE float HALF_NAME(__, 2float)(Half x) {
  return __warpwave::widen(x);
}
static __WARPWAVE_HOST_DEVICE Half HALF_NAME(__float2, )(float x) {
  return __warpwave::narrow<Half>(x);
}
static __WARPWAVE_HOST_DEVICE Half HALF_NAME(__double2, )(double x) {
  return HALF_NAME(__ushort_as_, )(HalfFormat::encode(x));
}

#define __WARPWAVE_FROM(name, From, toFloat)                                   \
  static __WARPWAVE_HOST_DEVICE Half HALF_NAME(name, _rn)(From x) {            \
    return __warpwave::narrow<Half>(toFloat(x), cudaRoundNearest);             \
  }                                                                            \
  static __WARPWAVE_HOST_DEVICE Half HALF_NAME(name, _rz)(From x) {            \
    return __warpwave::narrow<Half>(toFloat(x), cudaRoundZero);                \
  }                                                                            \
  static __WARPWAVE_HOST_DEVICE Half HALF_NAME(name, _ru)(From x) {            \
    return __warpwave::narrow<Half>(toFloat(x), cudaRoundPosInf);              \
  }                                                                            \
  static __WARPWAVE_HOST_DEVICE Half HALF_NAME(name, _rd)(From x) {            \
    return __warpwave::narrow<Half>(toFloat(x), cudaRoundMinInf);              \
  }
__WARPWAVE_FROM(__float2, float, )
__WARPWAVE_FROM(__short2, short, HalfFormat::widen)
__WARPWAVE_FROM(__ushort2, unsigned short, HalfFormat::widen)
__WARPWAVE_FROM(__int2, int, HalfFormat::widen)
__WARPWAVE_FROM(__uint2, unsigned int, HalfFormat::widen)
__WARPWAVE_FROM(__ll2, long long, HalfFormat::widen)
__WARPWAVE_FROM(__ull2, unsigned long long, HalfFormat::widen)
#undef __WARPWAVE_FROM

#define __WARPWAVE_TO(name, To)                                                \
  static __WARPWAVE_HOST_DEVICE To HALF_NAME(__, 2##name##_rn)(Half x) {       \
    return __warpwave::to_integer<To>(__warpwave::widen(x), cudaRoundNearest); \
  }                                                                            \
  static __WARPWAVE_HOST_DEVICE To HALF_NAME(__, 2##name##_rz)(Half x) {       \
    return __warpwave::to_integer<To>(__warpwave::widen(x), cudaRoundZero);    \
  }                                                                            \
  static __WARPWAVE_HOST_DEVICE To HALF_NAME(__, 2##name##_ru)(Half x) {       \
    return __warpwave::to_integer<To>(__warpwave::widen(x), cudaRoundPosInf);  \
  }                                                                            \
  static __WARPWAVE_HOST_DEVICE To HALF_NAME(__, 2##name##_rd)(Half x) {       \
    return __warpwave::to_integer<To>(__warpwave::widen(x), cudaRoundMinInf);  \
  }
__WARPWAVE_TO(short, short)
__WARPWAVE_TO(ushort, unsigned short)
__WARPWAVE_TO(int, int)
__WARPWAVE_TO(uint, unsigned int)
__WARPWAVE_TO(ll, long long)
__WARPWAVE_TO(ull, unsigned long long)
#undef __WARPWAVE_TO

static __WARPWAVE_HOST_DEVICE signed char HALF_NAME(__, 2char_rz)(Half x) {
  return __warpwave::to_integer<signed char>(__warpwave::widen(x));
}
static __WARPWAVE_HOST_DEVICE unsigned char HALF_NAME(__, 2uchar_rz)(Half x) {
  return __warpwave::to_integer<unsigned char>(__warpwave::widen(x));
}

static __WARPWAVE_HOST_DEVICE Half2 HALF_NAME(__floats2, 2_rn)(float low,
                                                               float high) {
#if defined(__CUDA_ARCH__) && !__WARPWAVE_BFLOAT16 && __WARPWAVE_HAS_SM(80)
  unsigned int bits;
  asm("cvt.rn.f16x2.f32 %0, %1, %2;" : "=r"(bits) : "f"(high), "f"(low));
  return __builtin_bit_cast(Half2, bits);
#else
  return {__warpwave::narrow<Half>(low), __warpwave::narrow<Half>(high)};
#endif
}
static __WARPWAVE_HOST_DEVICE Half2 HALF_NAME(__float2, 2_rn)(float x) {
  return HALF_NAME(__floats2, 2_rn)(x, x);
}
static __WARPWAVE_HOST_DEVICE Half2 HALF_NAME(__float22, 2_rn)(float2 v) {
  return HALF_NAME(__floats2, 2_rn)(v.x, v.y);
}
static __WARPWAVE_HOST_DEVICE float __low2float(Half2 v) {
  return __warpwave::widen(v.x);
}
static __WARPWAVE_HOST_DEVICE float __high2float(Half2 v) {
  return __warpwave::widen(v.y);
}
static __WARPWAVE_HOST_DEVICE float2 HALF_NAME(__, 22float2)(Half2 v) {
  return {__low2float(v), __high2float(v)};
}

static __WARPWAVE_HOST_DEVICE Half2 HALF_NAME(make_, 2)(Half low, Half high) {
  return {low, high};
}
static __WARPWAVE_HOST_DEVICE Half2 HALF_NAME(__halves2, 2)(Half low,
                                                            Half high) {
  return {low, high};
}
static __WARPWAVE_HOST_DEVICE Half HALF_NAME(__low2, )(Half2 v) { return v.x; }
static __WARPWAVE_HOST_DEVICE Half HALF_NAME(__high2, )(Half2 v) { return v.y; }
static __WARPWAVE_HOST_DEVICE Half2 HALF_NAME(__low2, 2)(Half2 v) {
  return {v.x, v.x};
}
static __WARPWAVE_HOST_DEVICE Half2 HALF_NAME(__high2, 2)(Half2 v) {
  return {v.y, v.y};
}
static __WARPWAVE_HOST_DEVICE Half2 HALF_NAME(__lows2, 2)(Half2 a, Half2 b) {
  return {a.x, b.x};
}
static __WARPWAVE_HOST_DEVICE Half2 HALF_NAME(__highs2, 2)(Half2 a, Half2 b) {
  return {a.y, b.y};
}
static __WARPWAVE_HOST_DEVICE Half2 __lowhigh2highlow(Half2 v) {
  return {v.y, v.x};
}
#if __WARPWAVE_BFLOAT16
static __WARPWAVE_HOST_DEVICE Half2 __bfloat162bfloat162(Half x) {
  return {x, x};
}
#else
static __WARPWAVE_HOST_DEVICE Half2 __half2half2(Half x) { return {x, x}; }
#endif
