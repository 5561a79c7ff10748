//===- Defined.h - Operations defined on all inputs -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What generate_kernel.py writes its programs in. Where C++ leaves a result
// open, these settle it, so that the GPU and the host have to agree.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_TESTS_SIMULATOR_INPUTS_DEFINED_H
#define WARPWAVE_TESTS_SIMULATOR_INPUTS_DEFINED_H

#include "Kernel.h"

#define INLINE [[gnu::always_inline]] inline

template <typename T> constexpr int Width = 8 * sizeof(T);
template <typename T> using Unsigned = __make_unsigned(T);

/// Small numbers, the ends of the range, and any bits.
template <typename T> [[gnu::noinline]] T anyValue(U32 Seed) {
  U64 Bits = U64(hash(Seed, 1)) << 32 | hash(Seed, 2);
  U32 Kind = hash(Seed, 3) % 8;
  if constexpr (__is_floating_point(T)) {
    constexpr double Special[] = {0.0,
                                  -0.0,
                                  1,
                                  -1,
                                  0.5,
                                  2.5,
                                  __builtin_inf(),
                                  -__builtin_inf(),
                                  __builtin_nan(""),
                                  1e-40,
                                  6e-8,
                                  1e-310,
                                  65504,
                                  3e38,
                                  0x1p31,
                                  -0x1p63};
    if (Kind == 0)
      return T(Special[Bits % 16]);
    if (Kind > 2)
      return T(I16(Bits)) / T(37);
    T Any;
    __builtin_memcpy(&Any, &Bits, sizeof(T));
    return __builtin_isnan(Any) ? 0 : Any;
  } else {
    return Kind == 0   ? Bits % 5 - 2
           : Kind == 1 ? (1ull << (Width<T> - 1)) - Bits % 2
           : Kind == 2 ? Bits % 100
                       : Bits;
  }
}

/// Tells the compiler that the scalar unit will do.
template <typename T> INLINE T sameInGroup(T A) {
#ifdef __AMDGCN__
  U32 Dwords[2] = {};
  __builtin_memcpy(Dwords, &A, sizeof(T));
  for (U32 &Dword : Dwords)
    Dword = __builtin_amdgcn_readfirstlane(Dword);
  __builtin_memcpy(&A, Dwords, sizeof(T));
#endif
  return A;
}

template <typename T> INLINE T add(T A, T B) { return U64(A) + U64(B); }
template <typename T> INLINE T sub(T A, T B) { return U64(A) - U64(B); }
template <typename T> INLINE T mul(T A, T B) { return U64(A) * U64(B); }
template <typename T> INLINE T mulHigh(T A, T B) {
  return __int128(A) * B >> Width<T>;
}
template <typename T> INLINE T quotient(T A, T B) {
  return B == 0 || B == T(-1) ? A : A / B;
}
template <typename T> INLINE T modulo(T A, T B) {
  return B == 0 || B == T(-1) ? A : A % B;
}
template <typename T> INLINE T shiftLeft(T A, T B) {
  return U64(A) << (B & (Width<T> - 1));
}
template <typename T> INLINE T shiftRight(T A, T B) {
  return A >> (B & (Width<T> - 1));
}
template <typename T> INLINE T funnel(T A, T B, T C) {
  return __builtin_elementwise_fshr(A, B, C);
}
template <typename T> INLINE T ones(T A) {
  return __builtin_popcountg(Unsigned<T>(A));
}
template <typename T> INLINE T leading(T A) {
  return __builtin_clzg(Unsigned<T>(A), Width<T>);
}
template <typename T> INLINE T trailing(T A) {
  return __builtin_ctzg(Unsigned<T>(A), Width<T>);
}
/// Not of 64 bits, which LLVM 22 miscompiles for gfx11 at -O0.
template <typename T> INLINE T swapBytes(T A) {
  return Width<T> == 16 ? __builtin_bswap16(A) : __builtin_bswap32(A);
}
template <typename T> INLINE T smaller(T A, T B) { return A < B ? A : B; }
template <typename T> INLINE T larger(T A, T B) { return A > B ? A : B; }

/// Either zero may come out of a minimum of both.
template <typename T> INLINE T minNumber(T A, T B) {
  return __builtin_elementwise_minimumnum(A, B) + T(0);
}
template <typename T> INLINE T maxNumber(T A, T B) {
  return __builtin_elementwise_maximumnum(A, B) + T(0);
}
template <typename T> INLINE T copySign(T A, T B) {
  return __builtin_isnan(B) ? A : __builtin_elementwise_copysign(A, B);
}
template <typename T> INLINE T scale(T A, I32 B) {
  return __builtin_elementwise_ldexp(A, B % 200);
}

template <typename To, typename From> INLINE To convert(From A) {
  if constexpr (__is_floating_point(From) && !__is_floating_point(To)) {
    constexpr double Limit = 2.0 * (1ull << (Width<To> - 1 - __is_signed(To)));
    return A > (__is_signed(To) ? -Limit : -1) && A < Limit ? To(A) : To(7);
  } else {
    return To(A);
  }
}

/// Applies `Fn` to pairs, as packed instructions do, and takes one result.
template <typename T, typename Fn>
INLINE T onPairs(T A, T B, T C, U32 Pick, Fn Apply) {
  Vector<T, 2> Result = Apply(Vector<T, 2>{A, B}, Vector<T, 2>{C, A});
  return Pick & 1 ? Result.x : Result.y;
}

#endif // WARPWAVE_TESTS_SIMULATOR_INPUTS_DEFINED_H
