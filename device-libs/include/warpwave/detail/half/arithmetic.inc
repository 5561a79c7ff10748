//===- arithmetic.inc - Arithmetic on 16-bit floats -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Without an instruction, an operation is done in float and rounded again.
// That gives the same result, as float has over twice as many digits.
//
//===----------------------------------------------------------------------===//

#if !__WARPWAVE_BFLOAT16
namespace __warpwave {
static __WARPWAVE_HOST_DEVICE float reciprocal(float x) { return 1 / x; }

// These follow PTX, which orders the zeros and saturates NaN to zero.
static __WARPWAVE_HOST_DEVICE float saturate(float x) {
  return x > 1 ? 1 : x > 0 ? x : 0;
}
static __WARPWAVE_HOST_DEVICE float maximum(float x, float y) {
#ifndef __CUDA_ARCH__
  if (x == y)
    return __builtin_signbit(x) ? y : x;
#endif
  return __builtin_fmaxf(x, y);
}
static __WARPWAVE_HOST_DEVICE float minimum(float x, float y) {
  return -maximum(-x, -y);
}
static __WARPWAVE_HOST_DEVICE float nan_or(float x, float y, float result) {
  return __builtin_isunordered(x, y) ? bit_cast<float>(0x7fffffff) : result;
}
} // namespace __warpwave
#endif

#define __WARPWAVE_IN_FLOAT(name, name2, instruction, ...)                     \
  namespace __warpwave {                                                       \
  static __WARPWAVE_HOST_DEVICE Half compute##name(const Half &a,              \
                                                   const Half &b) {            \
    float x = widen(a), y = widen(b);                                          \
    return narrow<Half>(__VA_ARGS__);                                          \
  }                                                                            \
  }                                                                            \
  static __WARPWAVE_HOST_DEVICE Half name(Half a, Half b) {                    \
    return __warpwave::compute##name(a, b);                                    \
  }                                                                            \
  static __WARPWAVE_HOST_DEVICE Half2 name2(Half2 a, Half2 b) {                \
    return {__warpwave::compute##name(a.x, b.x),                               \
            __warpwave::compute##name(a.y, b.y)};                              \
  }

#define __WARPWAVE_IN_PTX(name, name2, instruction, ...)                       \
  static __WARPWAVE_HOST_DEVICE Half name(Half a, Half b) {                    \
    unsigned short bits;                                                       \
    asm(instruction ".f16 %0, %1, %2;"                                         \
        : "=h"(bits)                                                           \
        : "h"(__builtin_bit_cast(short, a)),                                   \
          "h"(__builtin_bit_cast(short, b)));                                  \
    return __ushort_as_half(bits);                                             \
  }                                                                            \
  static __WARPWAVE_HOST_DEVICE Half2 name2(Half2 a, Half2 b) {                \
    unsigned int bits;                                                         \
    asm(instruction ".f16x2 %0, %1, %2;"                                       \
        : "=r"(bits)                                                           \
        : "r"(__builtin_bit_cast(int, a)), "r"(__builtin_bit_cast(int, b)));   \
    return __builtin_bit_cast(Half2, bits);                                    \
  }

#if defined(__CUDA_ARCH__) && !__WARPWAVE_BFLOAT16
#define __WARPWAVE_BINARY __WARPWAVE_IN_PTX
#else
#define __WARPWAVE_BINARY __WARPWAVE_IN_FLOAT
#endif
__WARPWAVE_BINARY(__hadd, __hadd2, "add", x + y)
__WARPWAVE_BINARY(__hsub, __hsub2, "sub", x - y)
__WARPWAVE_BINARY(__hmul, __hmul2, "mul", x *y)
__WARPWAVE_BINARY(__hadd_rn, __hadd2_rn, "add.rn", x + y)
__WARPWAVE_BINARY(__hsub_rn, __hsub2_rn, "sub.rn", x - y)
__WARPWAVE_BINARY(__hmul_rn, __hmul2_rn, "mul.rn", x *y)
__WARPWAVE_BINARY(__hadd_sat, __hadd2_sat, "add.sat", saturate(x + y))
__WARPWAVE_BINARY(__hsub_sat, __hsub2_sat, "sub.sat", saturate(x - y))
__WARPWAVE_BINARY(__hmul_sat, __hmul2_sat, "mul.sat", saturate(x *y))

#if !__WARPWAVE_HAS_SM(80)
#undef __WARPWAVE_BINARY
#define __WARPWAVE_BINARY __WARPWAVE_IN_FLOAT
#endif
__WARPWAVE_BINARY(__hmax, __hmax2, "max", maximum(x, y))
__WARPWAVE_BINARY(__hmin, __hmin2, "min", minimum(x, y))
__WARPWAVE_BINARY(__hmax_nan, __hmax2_nan, "max.NaN",
                  nan_or(x, y, maximum(x, y)))
__WARPWAVE_BINARY(__hmin_nan, __hmin2_nan, "min.NaN",
                  nan_or(x, y, minimum(x, y)))

__WARPWAVE_IN_FLOAT(__hdiv, __h2div, , x / y)
#undef __WARPWAVE_BINARY
#undef __WARPWAVE_IN_FLOAT
#undef __WARPWAVE_IN_PTX

#define __WARPWAVE_SIGN(name, operation)                                       \
  static __WARPWAVE_HOST_DEVICE Half name(Half a) {                            \
    return HALF_NAME(__ushort_as_, )(HALF_NAME(__, _as_ushort)(a) operation);  \
  }                                                                            \
  static __WARPWAVE_HOST_DEVICE Half2 name##2(Half2 a) {                       \
    return {name(a.x), name(a.y)};                                             \
  }
__WARPWAVE_SIGN(__habs, &0x7fff)
__WARPWAVE_SIGN(__hneg, ^0x8000)
#undef __WARPWAVE_SIGN

// LLVM narrows a comparison of widened halves back to one instruction.
#define __WARPWAVE_COMPARE(relation, ...)                                      \
  namespace __warpwave {                                                       \
  static __WARPWAVE_HOST_DEVICE bool is_##relation(const Half &a,              \
                                                   const Half &b) {            \
    float x = widen(a), y = widen(b);                                          \
    return __VA_ARGS__;                                                        \
  }                                                                            \
  }                                                                            \
  static __WARPWAVE_HOST_DEVICE bool __h##relation(Half a, Half b) {           \
    return __warpwave::is_##relation(a, b);                                    \
  }                                                                            \
  static __WARPWAVE_HOST_DEVICE Half2 __h##relation##2(Half2 a, Half2 b) {     \
    return HALF_NAME(__floats2, 2_rn)(__warpwave::is_##relation(a.x, b.x),     \
                                      __warpwave::is_##relation(a.y, b.y));    \
  }                                                                            \
  static __WARPWAVE_HOST_DEVICE unsigned int __h##relation##2_mask(Half2 a,    \
                                                                   Half2 b) {  \
    return __warpwave::is_##relation(a.x, b.x) * 0xffffu |                     \
           __warpwave::is_##relation(a.y, b.y) * 0xffff0000u;                  \
  }                                                                            \
  static __WARPWAVE_HOST_DEVICE bool __hb##relation##2(Half2 a, Half2 b) {     \
    return __warpwave::is_##relation(a.x, b.x) &&                              \
           __warpwave::is_##relation(a.y, b.y);                                \
  }
__WARPWAVE_COMPARE(eq, x == y)
__WARPWAVE_COMPARE(ne, x < y || y < x)
__WARPWAVE_COMPARE(lt, x < y)
__WARPWAVE_COMPARE(le, x <= y)
__WARPWAVE_COMPARE(gt, x > y)
__WARPWAVE_COMPARE(ge, x >= y)
__WARPWAVE_COMPARE(equ, !(x < y || y < x))
__WARPWAVE_COMPARE(neu, x != y)
__WARPWAVE_COMPARE(ltu, !(x >= y))
__WARPWAVE_COMPARE(leu, !(x > y))
__WARPWAVE_COMPARE(gtu, !(x <= y))
__WARPWAVE_COMPARE(geu, !(x < y))
#undef __WARPWAVE_COMPARE

static __WARPWAVE_HOST_DEVICE bool __hisnan(Half a) { return __hneu(a, a); }
static __WARPWAVE_HOST_DEVICE Half2 __hisnan2(Half2 a) { return __hneu2(a, a); }
static __WARPWAVE_HOST_DEVICE int __hisinf(Half a) {
  unsigned short bits = HALF_NAME(__, _as_ushort)(a);
  return (bits & 0x7fff) != HalfFormat::infinity ? 0 : bits >> 15 ? -1 : 1;
}
