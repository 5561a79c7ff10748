//===- Arithmetic.h - Functions that families share -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An instruction's meaning is a plain function of one lane's values. Its
// signature says how the operands are read and the results are written.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_SIMULATOR_INSTRUCTIONS_ARITHMETIC_H
#define WARPWAVE_SIMULATOR_INSTRUCTIONS_ARITHMETIC_H

#include "Decode/Translator.h"

namespace warpwave::sim {

using U8 = uint8_t;
using I8 = int8_t;
using U16 = uint16_t;
using I16 = int16_t;
using U32 = uint32_t;
using I32 = int32_t;
using U64 = uint64_t;
using I64 = int64_t;

/// A result with a carry or another bit, for SCC or a lane mask.
template <typename T> struct Flagged {
  T Value;
  bool Flag;
};

struct LaneId {
  U32 Value;
};

template <typename T> constexpr bool HasFlag = std::is_same_v<T, bool>;
template <typename T> inline constexpr bool HasFlag<Flagged<T>> = true;

template <typename T> constexpr Type typeOf() {
  if constexpr (std::is_same_v<T, bool>)
    return Type::Flag;
  else if constexpr (HasFlag<T>)
    return typeOf<decltype(T::Value)>();
  else if constexpr (std::is_same_v<T, FloatMode>)
    return Type::Mode;
  else if constexpr (std::is_same_v<T, LaneId>)
    return Type::LaneId;
  else if constexpr (std::is_floating_point_v<T>)
    return sizeof(T) == 4 ? Type::F32 : Type::F64;
  else if constexpr (sizeof(T) == 8)
    return std::is_signed_v<T> ? Type::I64 : Type::B64;
  else
    return sizeof(T) == 4 ? Type::B32 : Type::B16;
}

template <typename T> constexpr unsigned BitsOf = 8 * sizeof(T);

template <typename T> T identity(T A) { return A; }

template <typename T, typename Wider> T saturate(Wider Value) {
  return std::min<Wider>(std::max<Wider>(Value, std::numeric_limits<T>::min()),
                         std::numeric_limits<T>::max());
}

template <typename T> T add(T A, T B) { return U64(A) + U64(B); }
template <typename T> T subtract(T A, T B) { return U64(A) - U64(B); }
template <typename T> T multiply(T A, T B) { return U64(A) * U64(B); }
template <typename T> T multiplyAdd(T A, T B, T C) {
  return add(multiply(A, B), C);
}
template <typename T> T multiplyHigh(T A, T B) { return U64(A) * U64(B) >> 32; }
template <typename T> T addSaturated(T A, T B) {
  return saturate<T>(I64(A) + B);
}
template <typename T> T subtractSaturated(T A, T B) {
  return saturate<T>(I64(A) - B);
}
template <typename T> T multiplyAddSaturated(T A, T B, T C) {
  return saturate<T>(I64(A) * B + C);
}
template <typename T> T smaller(T A, T B) { return A < B ? A : B; }
template <typename T> T larger(T A, T B) { return A > B ? A : B; }

inline Flagged<U32> addWithCarry(U32 A, U32 B, bool Carry) {
  U32 Sum = A + B + Carry;
  return {Sum, I32((A & B) | ((A | B) & ~Sum)) < 0};
}
inline Flagged<U32> subtractWithBorrow(U32 A, U32 B, bool Borrow) {
  U32 Difference = A - B - Borrow;
  return {Difference, I32((~A & B) | ((~A | B) & Difference)) < 0};
}
inline Flagged<U32> addCarryOut(U32 A, U32 B) {
  return addWithCarry(A, B, false);
}
inline Flagged<U32> subtractBorrowOut(U32 A, U32 B) {
  return subtractWithBorrow(A, B, false);
}

template <typename T> T bitAnd(T A, T B) { return A & B; }
template <typename T> T bitOr(T A, T B) { return A | B; }
template <typename T> T bitXor(T A, T B) { return A ^ B; }
template <typename T> T bitXnor(T A, T B) { return ~(A ^ B); }
template <typename T> T bitNot(T A) { return ~A; }
template <typename T> T shiftLeft(T A, U16 Count) {
  return A << Count % BitsOf<T>;
}
template <typename T> T shiftRight(T A, U16 Count) {
  return A >> Count % BitsOf<T>;
}
template <typename T> T bitMask(U32 Width, U32 Offset) {
  return shiftLeft<T>(shiftLeft<T>(1, Width) - 1, Offset);
}

/// The bit searches give -1 if there is no such bit.
template <typename T> I32 firstOneFromTop(T A) {
  return A ? std::countl_zero(A) : -1;
}
template <typename T> I32 firstOneFromBottom(T A) {
  return A ? std::countr_zero(A) : -1;
}
template <typename T> I32 firstUnlikeSign(T A) {
  return firstOneFromTop(std::make_unsigned_t<T>(A < 0 ? ~A : A));
}

/// A field of up to all the bits, sign-extended if `T` is signed.
template <typename T> T extractField(T A, U32 Offset, U32 Width) {
  U32 Spare = BitsOf<T> - smaller(Width, BitsOf<T>);
  return Width ? shiftRight(shiftLeft(shiftRight(A, Offset), Spare), Spare) : 0;
}

inline U32 pack16(U16 Low, U16 High) { return Low | U32(High) << 16; }

/// Element `I` of the narrow integers that are packed in a dword.
template <typename T> T element(U32 Packed, unsigned I) {
  return T(Packed >> I * BitsOf<T>);
}

template <typename T>
using BitsOfFloat = std::conditional_t<sizeof(T) == 4, U32, U64>;

template <typename T> T flushDenormal(T A) {
  return std::fabs(A) < std::numeric_limits<T>::min() ? std::copysign(T(0), A)
                                                      : A;
}

/// Flushes if the mode says so, for what the host's own mode does not flush.
template <typename T> T obeyMode(T A, FloatMode Mode) {
  return (sizeof(T) == 4 ? Mode.flushesSingle() : Mode.flushesWide())
             ? flushDenormal(A)
             : A;
}

template <typename T> bool isFiniteNonZero(T A, FloatMode Mode) {
  return obeyMode(A, Mode) != 0 && std::isfinite(A);
}

inline U16 obeyHalfMode(U16 Bits, FloatMode Mode) {
  return Mode.flushesWide() && !(Bits & 0x7c00) ? Bits & 0x8000 : Bits;
}
inline float widenHalf(U16 Bits) { return bit_cast<_Float16>(Bits); }
inline float widenBFloat(U16 Bits) { return bit_cast<float>(U32(Bits) << 16); }
inline float fromHalf(U16 Bits, FloatMode Mode) {
  return widenHalf(obeyHalfMode(Bits, Mode));
}
inline U16 toHalf(float A, FloatMode Mode) {
  U16 Bits = obeyHalfMode(bit_cast<U16>(_Float16(A)), Mode);
  bool Overflowed = (Bits & 0x7fff) == 0x7c00 && !std::isinf(A);
  return Bits - (Overflowed && Mode.saturatesHalf());
}
/// Rounds to nearest even.
inline U16 toBFloat(float A) {
  U32 Bits = bit_cast<U32>(A);
  return std::isnan(A) ? Bits >> 16 | 0x40
                       : (Bits + 0x7fff + (Bits >> 16 & 1)) >> 16;
}

/// A float that any narrower format rounds as it would round `A`.
inline float roundToOdd(double A) {
  constexpr U64 Dropped = (1 << 29) - 1;
  U64 Bits = bit_cast<U64>(A);
  return bit_cast<double>((Bits | ((Bits & Dropped) + Dropped)) & ~Dropped);
}
inline float fusedHalf(float A, float B, float C) {
  return roundToOdd(double(A) * B + C);
}

template <typename T> T addFloat(T A, T B) { return A + B; }
template <typename T> T multiplyFloat(T A, T B) { return A * B; }
template <typename T> T fused(T A, T B, T C) { return std::fma(A, B, C); }

template <typename T> T clampToUnit(T A, FloatMode Mode) {
  if (std::isnan(A))
    return Mode.clampsNanToZero() ? 0 : A;
  return A > 0 ? smaller<T>(A, 1) : 0;
}

template <typename T>
constexpr BitsOfFloat<T> QuietBit =
    BitsOfFloat<T>(1) << (std::numeric_limits<T>::digits - 2);
template <typename T> T quieted(T Nan) {
  return bit_cast<T>(bit_cast<BitsOfFloat<T>>(Nan) | QuietBit<T>);
}
template <typename T> bool isSignaling(T A) {
  return std::isnan(A) && !(bit_cast<BitsOfFloat<T>>(A) & QuietBit<T>);
}

/// The maximum or the minimum, with -0 below +0. A NaN wins.
template <typename T, bool Max> T extremum(T A, T B, FloatMode Mode) {
  bool TakeA = A == B ? std::signbit(A) != Max : (A > B) == Max;
  return std::isnan(A)   ? quieted(A)
         : std::isnan(B) ? quieted(B)
                         : obeyMode(TakeA ? A : B, Mode);
}

/// The same, but a NaN loses, unless it signals in IEEE mode.
template <typename T, bool Max> T extremeNumber(T A, T B, FloatMode Mode) {
  auto Loses = [&](T X) {
    return std::isnan(X) && !(Mode.isIeee() && isSignaling(X));
  };
  return extremum<T, Max>(Loses(A) ? B : A, Loses(B) ? A : B, Mode);
}

} // namespace warpwave::sim

#endif // WARPWAVE_SIMULATOR_INSTRUCTIONS_ARITHMETIC_H
