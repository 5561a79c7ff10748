//===- Division.cpp - The steps of a correct division ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A division scales its operands away from the ends of the exponent range,
// refines a reciprocal, undoes the scaling in its last multiply-add, and then
// fixes the special cases.
//
// The pseudocode in AMD's manuals does not yield correct quotients. The limits
// here are those that AMD's own emulator, rocjitsu, reports from gfx1100 and
// gfx1201 hardware.
//
//===----------------------------------------------------------------------===//

#include "Instructions/VectorOp.h"

#include "llvm/ADT/APFloat.h"

using llvm::APFloat;

namespace warpwave::sim {
namespace {

template <typename T> struct Format {
  static constexpr bool IsSingle = sizeof(T) == 4;
  static constexpr int FractionBits = std::numeric_limits<T>::digits - 1;
  static constexpr int Bias = std::numeric_limits<T>::max_exponent - 1;
  /// The difference in exponents from which a quotient has to be scaled.
  static constexpr int Extreme = IsSingle ? 96 : 768;
  static constexpr T Up = IsSingle ? 0x1p64 : 0x1p128;
  static constexpr T Down = 1 / Up;

  static int exponent(T A) {
    return bit_cast<BitsOfFloat<T>>(A) << 1 >> (FractionBits + 1);
  }
};

} // namespace

/// `A` is one of the other two. The flag says that the quotient is scaled.
template <typename T>
static Flagged<T> scaleOperand(T A, T Denominator, T Numerator,
                               FloatMode Mode) {
  using F = Format<T>;
  int Above = F::exponent(Numerator), Below = F::exponent(Denominator);
  bool IsHuge = Above - Below >= F::Extreme,
       IsTiny = Below - Above >= F::Extreme;
  bool IsDenominator = A == Denominator;
  bool HasZero =
      obeyMode(Denominator, Mode) == 0 || obeyMode(Numerator, Mode) == 0;
  T Factor = 1;
  if (IsHuge)
    Factor = IsDenominator ? F::Up : 1;
  else if (Below >= 2 * F::Bias - 1)
    Factor = IsTiny && !IsDenominator ? 1 : F::Down;
  else if (IsTiny)
    Factor = IsDenominator ? 1 : F::Up;
  else if (Below == 0 || Above <= F::FractionBits + 1)
    Factor = F::Up;
  return {HasZero ? T(NAN) : A * Factor, IsHuge || IsTiny};
}

/// Scales before it rounds, so that a denormal quotient is rounded only once.
template <typename T>
[[gnu::noinline]] static T fusedThenScaled(T A, T B, T C, FloatMode Mode) {
  using F = Format<T>;
  T Factor = F::exponent(C) > F::Bias ? F::Up : F::Down;
  if (T Quick = std::fma(A, B, C) * Factor;
      !(std::fabs(Quick) <= std::numeric_limits<T>::min()))
    return Quick;

  constexpr APFloat::roundingMode Roundings[] = {
      APFloat::rmNearestTiesToEven, APFloat::rmTowardPositive,
      APFloat::rmTowardNegative, APFloat::rmTowardZero};
  APFloat::roundingMode Rounding =
      Roundings[bitField(Mode.Bits, F::IsSingle ? 0 : 2, 2)];
  auto Convert = [&](APFloat X, const llvm::fltSemantics &To) {
    bool Inexact;
    X.convert(To, Rounding, &Inexact);
    return X;
  };
  auto Widen = [&](T X) { return Convert(APFloat(X), APFloat::IEEEquad()); };
  APFloat Sum = Widen(A);
  Sum.fusedMultiplyAdd(Widen(B), Widen(C), Rounding);
  APFloat Result = Convert(Sum * Widen(Factor), APFloat(A).getSemantics());
  return obeyMode(
      bit_cast<T>(BitsOfFloat<T>(Result.bitcastToAPInt().getZExtValue())),
      Mode);
}

/// Nearly every lane is unscaled, so those go first, all at once.
template <typename T> static void finishQuotient(Wave &W, const Step &S) {
  U64 Scaled = W.readMask(S.Src[3]) & W.Active;
  T Results[MaxLanes];
  for (unsigned Lane : SetBits{Scaled})
    Results[Lane] =
        fusedThenScaled(W.read<T>(S.Src[0], Lane), W.read<T>(S.Src[1], Lane),
                        W.read<T>(S.Src[2], Lane), W.mode());
  OnLanes<fused<T>>(W, S);
  for (unsigned Lane : SetBits{Scaled})
    W.writeLane(S.Dst, Lane, Results[Lane]);
}

template <typename T>
static T fixQuotient(T Quotient, T Denominator, T Numerator, FloatMode Mode) {
  using F = Format<T>;
  bool Underflows = F::exponent(Numerator) - F::exponent(Denominator) <
                    -(F::Bias + F::FractionBits);
  bool IsSpecial =
      !isFiniteNonZero(Numerator, Mode) || !isFiniteNonZero(Denominator, Mode);
  T Exact = Numerator / Denominator;
  if (IsSpecial || Underflows)
    return Exact;
  // The steps give NaN or infinity when the quotient overflows.
  T Overflow = std::copysign(std::numeric_limits<T>::max(), Exact) *
               larger<T>(std::fabs(Exact), 2);
  return std::isfinite(Quotient) ? std::copysign(Quotient, Exact) : Overflow;
}

template <typename T>
static void addFor(InstructionSet &Set, StringRef Suffix) {
  constexpr Type Float = typeOf<T>();
  Set.add("v_div_scale_#", Suffix, vectorOp<scaleOperand<T>>());
  Set.add("v_div_fmas_#", Suffix,
          VectorOp{finishQuotient<T>,
                   nullptr,
                   Float,
                   false,
                   {Float, Float, Float, Type::Flag},
                   4});
  Set.add("v_div_fixup_#", Suffix, vectorOp<fixQuotient<T>>());
}

void addDivision(InstructionSet &Set) {
  addFor<float>(Set, "f32");
  addFor<double>(Set, "f64");
  Set.add("v_div_fixup_f16 v_div_fixup_legacy_f16",
          vectorOp<fixQuotient<float>>().half());
}

} // namespace warpwave::sim
