//===- narrow_float.h - Floats of 16 bits and fewer -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Conversions in portable integer arithmetic. The host uses them for all
// formats, and the device where PTX has no instruction.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_DETAIL_NARROW_FLOAT_H
#define WARPWAVE_DETAIL_NARROW_FLOAT_H

#include "../../device_types.h"
#include "config.h"

namespace __warpwave {

/// A float format with a sign bit and subnormal numbers. `Largest` and
/// `Overflow` are the codes of the largest finite number and of what lies
/// beyond it: infinity, or NaN, or the largest number again.
template <int Width, int Mantissa, unsigned Largest, unsigned Overflow>
struct narrow_float {
  static constexpr int bias = (1 << (Width - Mantissa - 2)) - 1;
  static constexpr unsigned signBit = 1u << (Width - 1);
  /// In a format without NaN this is the largest number.
  static constexpr unsigned nan = signBit - 1;
  static constexpr bool hasInfinity = Overflow != nan;

  static __WARPWAVE_HOST_DEVICE unsigned
  encode(float x, cudaRoundMode mode = cudaRoundNearest,
         bool saturate = false) {
    return encodeBits<23, 127>(bit_cast<unsigned>(x), mode, saturate);
  }
  static __WARPWAVE_HOST_DEVICE unsigned
  encode(double x, cudaRoundMode mode = cudaRoundNearest,
         bool saturate = false) {
    return encodeBits<52, 1023>(bit_cast<unsigned long long>(x), mode,
                                saturate);
  }

  static __WARPWAVE_HOST_DEVICE float decode(unsigned code) {
    // With the exponent range of float, this is the top of a float.
    if (bias == 127)
      return bit_cast<float>(code << (32 - Width));
    unsigned magnitude = code & (signBit - 1);
    if (magnitude > Largest && !(hasInfinity && magnitude == Overflow))
      return bit_cast<float>(0x7fffffff);
    float value;
    if (magnitude > Largest)
      value = __builtin_inff();
    else if (magnitude >> Mantissa)
      value = bit_cast<float>((magnitude << (23 - Mantissa)) +
                              (unsigned(127 - bias) << 23));
    else
      value = float(magnitude) *
              bit_cast<float>(unsigned(128 - bias - Mantissa) << 23);
    return code & signBit ? -value : value;
  }

private:
  template <int WideMantissa, int WideBias, class Bits>
  static __WARPWAVE_HOST_DEVICE unsigned
  encodeBits(Bits bits, cudaRoundMode mode, bool saturate) {
    const int lastBit = sizeof(Bits) * 8 - 1;
    const Bits one = 1, infinity = Bits(2 * WideBias + 1) << WideMantissa;
    bool negative = bits >> lastBit;
    bits &= ~(one << lastBit);
    if (bits > infinity)
      return nan;

    // Subnormal numbers share the scale of the first binade, in both formats.
    int binade = bits >> WideMantissa ? int(bits >> WideMantissa) - 1 : 0;
    Bits significand = bits - (Bits(binade) << WideMantissa);
    binade += bias - WideBias;
    int shift = WideMantissa - Mantissa - (binade < 0 ? binade : 0);
    shift = shift < lastBit ? shift : lastBit;
    unsigned code = unsigned(significand >> shift) +
                    (binade > 0 ? unsigned(binade) << Mantissa : 0);

    Bits rest = significand & ((one << shift) - 1);
    bool nearest = mode == cudaRoundNearest;
    bool away = mode == (negative ? cudaRoundMinInf : cudaRoundPosInf);
    code += nearest ? rest + (code & 1) > one << (shift - 1) : away && rest;
    if (code > Largest)
      code = !saturate && (nearest || away || bits == infinity) ? Overflow
                                                                : Largest;
    return negative ? code | signBit : code;
  }
};

typedef narrow_float<16, 10, 0x7bff, 0x7c00> e5m10;
typedef narrow_float<16, 7, 0x7f7f, 0x7f80> e8m7;
typedef narrow_float<8, 2, 0x7b, 0x7c> e5m2;
typedef narrow_float<8, 3, 0x7e, 0x7f> e4m3;
typedef narrow_float<6, 2, 0x1f, 0x1f> e3m2;
typedef narrow_float<6, 3, 0x1f, 0x1f> e2m3;
typedef narrow_float<4, 1, 0x7, 0x7> e2m1;

/// Rounds to __half or __nv_bfloat16, each of which specializes this.
template <class Narrow>
__host__ __device__ Narrow narrow(float x,
                                  cudaRoundMode mode = cudaRoundNearest);

/// Converts to float, with the last bit set if any were lost. Rounding that
/// again to a narrow format is the same as rounding the integer once.
template <class Integer> __WARPWAVE_HOST_DEVICE float to_odd_float(Integer x) {
  if (sizeof(Integer) <= 2)
    return float(x);
  bool negative = Integer(-1) < Integer(1) && (long long)x < 0;
  unsigned long long magnitude = negative ? 0 - (unsigned long long)x : x;
  unsigned long long lost = ~0ull >> __builtin_clzll(magnitude | 1) >> 24;
  float value = float((magnitude | ((magnitude & lost) + lost)) & ~lost);
  return negative ? -value : value;
}

/// Rounds to an integer as PTX does: the result saturates, and NaN becomes
/// zero, or the sign bit of a 64-bit type.
template <class Integer>
__WARPWAVE_HOST_DEVICE Integer to_integer(float x,
                                          cudaRoundMode mode = cudaRoundZero) {
  const bool isSigned = Integer(-1) < Integer(1);
  const Integer largest =
      Integer(~0ull >> (64 - sizeof(Integer) * 8 + isSigned));
  const Integer smallest = Integer(~largest);
  x = mode == cudaRoundNearest  ? __builtin_rintf(x)
      : mode == cudaRoundPosInf ? __builtin_ceilf(x)
      : mode == cudaRoundMinInf ? __builtin_floorf(x)
                                : x;
#ifdef __CUDA_ARCH__
  if (sizeof(Integer) == 8)
    return isSigned ? __float2ll_rz(x) : __float2ull_rz(x);
  if (sizeof(Integer) == 4)
    return isSigned ? __float2int_rz(x) : __float2uint_rz(x);
  return min(max(__float2int_rz(x), int(smallest)), int(largest));
#else
  if (__builtin_isnan(x))
    return Integer(1ull << 63);
  return x >= float(largest)    ? largest
         : x <= float(smallest) ? smallest
                                : Integer(x);
#endif
}

} // namespace __warpwave

#endif // WARPWAVE_DETAIL_NARROW_FLOAT_H
