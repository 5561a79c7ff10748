//===- device.inc - 16-bit floats in device code only ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#define __WARPWAVE_FMA(suffix, modifiers)                                      \
  static __WARPWAVE_DEVICE Half __hfma##suffix(Half a, Half b, Half c) {       \
    short bits;                                                                \
    asm("fma.rn" modifiers " %0, %1, %2, %3;"                                  \
        : "=h"(bits)                                                           \
        : "h"(__builtin_bit_cast(short, a)),                                   \
          "h"(__builtin_bit_cast(short, b)),                                   \
          "h"(__builtin_bit_cast(short, c)));                                  \
    return __builtin_bit_cast(Half, bits);                                     \
  }                                                                            \
  static __WARPWAVE_DEVICE Half2 __hfma2##suffix(Half2 a, Half2 b, Half2 c) {  \
    int bits;                                                                  \
    asm("fma.rn" modifiers "x2 %0, %1, %2, %3;"                                \
        : "=r"(bits)                                                           \
        : "r"(__builtin_bit_cast(int, a)), "r"(__builtin_bit_cast(int, b)),    \
          "r"(__builtin_bit_cast(int, c)));                                    \
    return __builtin_bit_cast(Half2, bits);                                    \
  }

#if !__WARPWAVE_BFLOAT16
__WARPWAVE_FMA(, ".f16")
__WARPWAVE_FMA(_sat, ".sat.f16")
#if __WARPWAVE_HAS_SM(80)
__WARPWAVE_FMA(_relu, ".relu.f16")
#else
static __WARPWAVE_DEVICE Half __hfma_relu(Half a, Half b, Half c) {
  return __hmax_nan(__hfma(a, b, c), Half());
}
static __WARPWAVE_DEVICE Half2 __hfma2_relu(Half2 a, Half2 b, Half2 c) {
  return __hmax2_nan(__hfma2(a, b, c), Half2());
}
#endif
#elif __WARPWAVE_HAS_SM(80)
__WARPWAVE_FMA(, ".bf16")
__WARPWAVE_FMA(_relu, ".relu.bf16")
static __WARPWAVE_DEVICE Half __hfma_sat(Half a, Half b, Half c) {
  return __float2bfloat16(__saturatef(__bfloat162float(__hfma(a, b, c))));
}
static __WARPWAVE_DEVICE Half2 __hfma2_sat(Half2 a, Half2 b, Half2 c) {
  return {__hfma_sat(a.x, b.x, c.x), __hfma_sat(a.y, b.y, c.y)};
}
#endif
#undef __WARPWAVE_FMA

#if !__WARPWAVE_BFLOAT16 || __WARPWAVE_HAS_SM(80)
/// a * b + c for complex numbers.
static __WARPWAVE_DEVICE Half2 __hcmadd(Half2 a, Half2 b, Half2 c) {
  return {__hfma(__hneg(a.y), b.y, __hfma(a.x, b.x, c.x)),
          __hfma(a.y, b.x, __hfma(a.x, b.y, c.y))};
}
#endif

#define __WARPWAVE_MATH(name, function)                                        \
  static __WARPWAVE_DEVICE Half h##name(Half a) {                              \
    return __warpwave::narrow<Half>(function(__warpwave::widen(a)));           \
  }                                                                            \
  static __WARPWAVE_DEVICE Half2 h2##name(Half2 a) {                           \
    return HALF_NAME(__floats2, 2_rn)(function(__low2float(a)),                \
                                      function(__high2float(a)));              \
  }
__WARPWAVE_MATH(ceil, ceilf)
__WARPWAVE_MATH(floor, floorf)
__WARPWAVE_MATH(rint, rintf)
__WARPWAVE_MATH(trunc, truncf)
#if __WARPWAVE_BFLOAT16
__WARPWAVE_MATH(sqrt, sqrtf)
__WARPWAVE_MATH(rsqrt, rsqrtf)
__WARPWAVE_MATH(rcp, __warpwave::reciprocal)
#else
// Every half is a normal float, and has 13 bits fewer than these get right.
#define __WARPWAVE_APPROXIMATE(name)                                           \
  static __WARPWAVE_DEVICE float __warpwave_half_##name(float x) {             \
    asm(#name ".approx.ftz.f32 %0, %0;" : "+f"(x));                            \
    return x;                                                                  \
  }
__WARPWAVE_APPROXIMATE(sqrt)
__WARPWAVE_APPROXIMATE(rsqrt)
__WARPWAVE_APPROXIMATE(rcp)
#undef __WARPWAVE_APPROXIMATE
__WARPWAVE_MATH(sqrt, __warpwave_half_sqrt)
__WARPWAVE_MATH(rsqrt, __warpwave_half_rsqrt)
__WARPWAVE_MATH(rcp, __warpwave_half_rcp)
#endif
__WARPWAVE_MATH(exp, expf)
__WARPWAVE_MATH(exp2, exp2f)
__WARPWAVE_MATH(exp10, exp10f)
__WARPWAVE_MATH(log, logf)
__WARPWAVE_MATH(log2, log2f)
__WARPWAVE_MATH(log10, log10f)
__WARPWAVE_MATH(sin, sinf)
__WARPWAVE_MATH(cos, cosf)
__WARPWAVE_MATH(tanh, tanhf)
__WARPWAVE_MATH(tanh_approx, __tanhf)
#undef __WARPWAVE_MATH

#define __WARPWAVE_SHUFFLE(name, Lane)                                         \
  static __WARPWAVE_DEVICE Half2 name(unsigned int mask, Half2 value,          \
                                      Lane lane, int width = 32) {             \
    return __builtin_bit_cast(                                                 \
        Half2, name(mask, __builtin_bit_cast(int, value), lane, width));       \
  }                                                                            \
  static __WARPWAVE_DEVICE Half name(unsigned int mask, Half value, Lane lane, \
                                     int width = 32) {                         \
    return name(mask, Half2(value, Half()), lane, width).x;                    \
  }
__WARPWAVE_SHUFFLE(__shfl_sync, int)
__WARPWAVE_SHUFFLE(__shfl_up_sync, unsigned int)
__WARPWAVE_SHUFFLE(__shfl_down_sync, unsigned int)
__WARPWAVE_SHUFFLE(__shfl_xor_sync, int)
#undef __WARPWAVE_SHUFFLE

namespace __warpwave {
template <> struct cacheable<Half> {
  typedef Half type;
};
template <> struct cacheable<Half2> {
  typedef Half2 type;
};
} // namespace __warpwave

#if !__WARPWAVE_BFLOAT16
#define __WARPWAVE_ATOMIC_ADD(Type, Bits, add, type, reg)                      \
  static __WARPWAVE_DEVICE Type atomicAdd(Type *address, Type value) {         \
    Bits bits = __builtin_bit_cast(Bits, value);                               \
    asm volatile("atom.add.noftz." type " %0, [%1], %2;"                       \
                 : "=" reg(bits)                                               \
                 : "l"(address), reg(bits)                                     \
                 : "memory");                                                  \
    return __builtin_bit_cast(Type, bits);                                     \
  }
#else
// The instruction for bfloat16 needs sm_90.
#define __WARPWAVE_ATOMIC_ADD(Type, Bits, add, type, reg)                      \
  static __WARPWAVE_DEVICE Type atomicAdd(Type *address, Type value) {         \
    Bits *word = reinterpret_cast<Bits *>(address);                            \
    Bits expected, seen = *static_cast<volatile Bits *>(word);                 \
    do {                                                                       \
      expected = seen;                                                         \
      Type sum = add(__builtin_bit_cast(Type, expected), value);               \
      seen = atomicCAS(word, expected, __builtin_bit_cast(Bits, sum));         \
    } while (seen != expected);                                                \
    return __builtin_bit_cast(Type, seen);                                     \
  }
#endif
__WARPWAVE_ATOMIC_ADD(Half, unsigned short, __hadd, "f16", "h")
__WARPWAVE_ATOMIC_ADD(Half2, unsigned int, __hadd2, "f16x2", "r")
#undef __WARPWAVE_ATOMIC_ADD
