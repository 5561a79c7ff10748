//===- FloatArithmetic.cpp - Floating-point instructions ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Halves are computed as floats. A float has more than twice their digits, so
// rounding twice does no harm; only a fused multiply-add needs more.
//
//===----------------------------------------------------------------------===//

#include "Instructions/VectorOp.h"

#include <numbers>

namespace warpwave::sim {

template <typename T> static T fraction(T A) {
  constexpr T BelowOne = 1 - std::numeric_limits<T>::epsilon() / 2;
  T Rest = A - std::floor(A);
  return Rest > BelowOne ? BelowOne : Rest;
}

static float halfFraction(float A) {
  float Rest = A - std::floor(A);
  return Rest > 0x1.ffcp-1f ? 0x1.ffcp-1f : Rest;
}

/// A float and all its scalings are normal doubles.
static float scaleFloat(float A, I32 Exponent) {
  return A *
         bit_cast<double>(U64(std::clamp(Exponent, -300, 300) + 1023) << 52);
}

template <typename T> static I32 exponentOf(T A, FloatMode Mode) {
  bool IsTiny = std::fabs(A) < 1;
  // Lift denormals into the normal range.
  U64 Bits = bit_cast<U64>(double(A) * (IsTiny ? 0x1p64 : 1));
  return isFiniteNonZero(A, Mode)
             ? I32(bitField(Bits, 52, 11)) - 1022 - 64 * IsTiny
             : 0;
}

template <typename T> static T mantissaOf(T A, FloatMode Mode) {
  U64 Bits = bit_cast<U64>(double(A) * (std::fabs(A) < 1 ? 0x1p64 : 1));
  return isFiniteNonZero(A, Mode)
             ? T(bit_cast<double>((Bits & ~(0x7ffull << 52)) | 1022ull << 52))
             : obeyMode(A, Mode);
}

template <auto First, auto Second>
static float chain(float A, float B, float C, FloatMode Mode) {
  return Second(First(A, B, Mode), C, Mode);
}

static float median(float A, float B, float C, FloatMode Mode) {
  constexpr auto Min = extremeNumber<float, false>,
                 Max = extremeNumber<float, true>;
  bool AnyNan = std::isnan(A) || std::isnan(B) || std::isnan(C);
  return AnyNan ? chain<Min, Min>(A, B, C, Mode)
                : Max(Min(A, B, Mode), Min(Max(A, B, Mode), C, Mode), Mode);
}

/// Zero times anything is zero.
static float multiplyLegacy(float A, float B) {
  return A == 0 || B == 0 ? 0 : A * B;
}
static float fusedLegacy(float A, float B, float C) {
  return A == 0 || B == 0 ? C : std::fma(A, B, C);
}
static float multiplyThenAdd(float A, float B, float C) {
  return flushDenormal(flushDenormal(flushDenormal(A) * flushDenormal(B)) +
                       flushDenormal(C));
}
static float multiplyThenAddHalf(float A, float B, float C) {
  return float(_Float16(A * B)) + C;
}

// The host's math library works on one lane at a time, so the transcendental
// functions are Taylor series here, with ten bits to spare.

/// The sum of `Terms` powers of `X`. Term 0 is 1, and `Ratio` gives each
/// coefficient over the one before.
template <unsigned Terms, auto Ratio> static double series(double X) {
  static constexpr auto Coefficients = [] {
    std::array<double, Terms> All = {1};
    for (unsigned I = 1; I < Terms; ++I)
      All[I] = All[I - 1] * Ratio(I);
    return All;
  }();
  double Sum = Coefficients.back();
#pragma unroll
  for (unsigned I = Terms - 1; I > 0; --I)
    Sum = std::fma(Sum, X, Coefficients[I - 1]);
  return Sum;
}

/// Of up to a quarter turn.
static double sineOfTurns(double Turns) {
  double X = 2 * std::numbers::pi * Turns;
  return X *
         series<9, [](double I) { return -1 / (2 * I * (2 * I + 1)); }>(X * X);
}

/// The argument is in turns. Folding it first makes the zeros exact.
static float sine(float A) {
  double Turn = A - __builtin_elementwise_roundeven(A);
  double Folded =
      std::fabs(Turn) > 0.25 ? std::copysign(0.5, Turn) - Turn : Turn;
  return A == 0 ? A : float(sineOfTurns(Folded));
}
static float cosine(float A) {
  return sineOfTurns(0.25 - std::fabs(A - __builtin_elementwise_roundeven(A)));
}

static float powerOfTwo(float A) {
  float Bounded = smaller(larger(A, -200.f), 200.f);
  float Whole = __builtin_elementwise_roundeven(Bounded);
  double Rest = series<10, [](double I) { return std::numbers::ln2 / I; }>(
      Bounded - Whole);
  return std::isnan(A)
             ? quieted(A)
             : float(Rest * bit_cast<double>(U64(I32(Whole) + 1023) << 52));
}

/// `A` is not a denormal.
static float logarithm(float A) {
  // Split it into a power of two and a factor between sqrt(1/2) and sqrt(2).
  constexpr I32 RootOfHalf = bit_cast<I32>(std::numbers::sqrt2_v<float> / 2);
  I32 Bits = bit_cast<I32>(std::fabs(A)), Exponent = (Bits - RootOfHalf) >> 23;
  double Factor = bit_cast<float>(Bits - (Exponent << 23));
  double X = (Factor - 1) / (Factor + 1);
  double Atanh =
      X * series<7, [](double I) { return (2 * I - 1) / (2 * I + 1); }>(X * X);
  float Result = Exponent + 2 * std::numbers::log2e * Atanh;
  return A == 0 ? -INFINITY : A < 0 ? NAN : std::isfinite(A) ? Result : A + A;
}

/// The transcendental unit neither takes nor gives single-precision denormals.
template <auto Fn> static float withoutDenormals(float A) {
  return flushDenormal(float(Fn(flushDenormal(A))));
}

/// 53 bits of 2/pi, from where they matter for the range reduction of `A`.
static double twoOverPiSegment(double A, U32 Segment) {
  static constexpr U64 Digits[] = {
      0xa2f9836e4e441529, 0xfc2757d1f534ddc0, 0xdb6295993c439041,
      0xfe5163abdebbc561, 0xb7246e3a424dd2e0, 0x06492eea09d1921c,
      0xfe1deb1cb129a73e, 0xe88235f52ebb4484, 0xe99c7026b45f7e41,
      0x3991d639835339f4, 0x9c845f8bbdf9283b, 0x1ff897ffde05980f,
      0xef2f118b5a0a6d1f, 0x6d367ecf27cb09b7, 0x4f463f669e5fea2d,
      0x7527bac7ebe5f17b, 0x3d0739f78a5292ea, 0x6bfb5fb11f8d5d08,
      0x5603304600000000};
  int Exponent = bitField(bit_cast<U64>(A), 52, 11);
  int Skipped = Segment % 32 * 53 + larger(Exponent - 1077, 0);
  size_t Word = Skipped / 64;
  if (Word + 1 >= std::size(Digits))
    return 0;
  U64 Bits = (__uint128_t(Digits[Word]) << 64 | Digits[Word + 1])
                 << Skipped % 64 >>
             (128 - 53);
  return std::scalbn(double(Bits), (Exponent >= 1968 ? 128 : 0) - 53 - Skipped);
}

/// Adds `v_NAME_f16`, `v_NAME_f32` and their scalar forms for each name.
static void addForHalfAndSingle(InstructionSet &Set, StringRef Names,
                                const VectorOp &Op) {
  for (StringRef Name : llvm::split(Names, ' ')) {
    Set.add("v_#_f32", Name, Op);
    Set.add("v_#_f16", Name, Op.half());
    Set.add("s_#_f32 v_s_#_f32", Name, Op.scalar());
    Set.add("s_#_f16 v_s_#_f16", Name, Op.half().scalar());
  }
}

/// Adds instructions that exist for doubles too.
template <typename T> static void addForAllWidths(InstructionSet &Set) {
  auto Add = [&](StringRef Names, const VectorOp &Op) {
    if constexpr (sizeof(T) == 4)
      addForHalfAndSingle(Set, Names, Op);
    else
      for (StringRef Name : llvm::split(Names, ' '))
        Set.add("v_#_f64", Name, Op);
  };
  Add("add", vectorOp<addFloat<T>>());
  Add("mul", vectorOp<multiplyFloat<T>>());
  Add("min_num min", vectorOp<extremeNumber<T, false>>());
  Add("max_num max", vectorOp<extremeNumber<T, true>>());
  Add("minimum", vectorOp<extremum<T, false>>());
  Add("maximum", vectorOp<extremum<T, true>>());
  Add("floor", vectorOp<[](T A) { return std::floor(A); }>());
  Add("ceil", vectorOp<[](T A) { return std::ceil(A); }>());
  Add("trunc", vectorOp<[](T A) { return std::trunc(A); }>());
  Add("rndne",
      vectorOp<[](T A) { return __builtin_elementwise_roundeven(A); }>());
  Add("frexp_mant", vectorOp<mantissaOf<T>>());
}

static void addFused(InstructionSet &Set, StringRef Suffix,
                     const VectorOp &Op) {
  // LLVM prints the constant of fmaak and fmamk where it is used.
  Set.add("v_fma_# v_fmaak_# v_fmamk_# v_fma_legacy_#", Suffix, Op);
  Set.add("v_fmac_#", Suffix, Op.accumulating());
  Set.add("s_fmaak_# s_fmamk_#", Suffix, Op.scalar());
  Set.add("s_fmac_#", Suffix, Op.accumulating().scalar());
}

static void addProducts(InstructionSet &Set) {
  addFused(Set, "f16", vectorOp<fusedHalf>().half());
  addFused(Set, "f32", vectorOp<fused<float>>());
  addFused(Set, "f64", vectorOp<fused<double>>());
  Set.add("v_mul_dx9_zero_f32 v_mul_legacy_f32", vectorOp<multiplyLegacy>());
  Set.add("v_fma_dx9_zero_f32 v_fma_legacy_f32", vectorOp<fusedLegacy>());
  Set.add("v_fmac_dx9_zero_f32 v_fmac_legacy_f32",
          vectorOp<fusedLegacy>().accumulating());
  Set.add("v_mad_f32 v_madak_f32 v_madmk_f32", vectorOp<multiplyThenAdd>());
  Set.add("v_mac_f32", vectorOp<multiplyThenAdd>().accumulating());
  Set.add("v_mad_f16 v_mad_legacy_f16 v_madak_f16 v_madmk_f16",
          vectorOp<multiplyThenAddHalf>().half());
  Set.add("v_mac_f16", vectorOp<multiplyThenAddHalf>().half().accumulating());
}

static void addSelections(InstructionSet &Set) {
  constexpr auto Min = extremeNumber<float, false>,
                 Max = extremeNumber<float, true>;
  constexpr auto Minimum = extremum<float, false>,
                 Maximum = extremum<float, true>;
  addForHalfAndSingle(Set, "min3_num min3", vectorOp<chain<Min, Min>>());
  addForHalfAndSingle(Set, "max3_num max3", vectorOp<chain<Max, Max>>());
  addForHalfAndSingle(Set, "minmax_num minmax", vectorOp<chain<Min, Max>>());
  addForHalfAndSingle(Set, "maxmin_num maxmin", vectorOp<chain<Max, Min>>());
  addForHalfAndSingle(Set, "med3_num med3", vectorOp<median>());
  addForHalfAndSingle(Set, "minimum3", vectorOp<chain<Minimum, Minimum>>());
  addForHalfAndSingle(Set, "maximum3", vectorOp<chain<Maximum, Maximum>>());
  addForHalfAndSingle(Set, "minimummaximum",
                      vectorOp<chain<Minimum, Maximum>>());
  addForHalfAndSingle(Set, "maximumminimum",
                      vectorOp<chain<Maximum, Minimum>>());
}

static void addTranscendentals(InstructionSet &Set) {
  addForHalfAndSingle(
      Set, "rcp rcp_iflag",
      vectorOp<withoutDenormals<[](float A) { return 1 / A; }>>());
  addForHalfAndSingle(
      Set, "sqrt",
      vectorOp<withoutDenormals<[](float A) { return std::sqrt(A); }>>());
  addForHalfAndSingle(
      Set, "rsq",
      vectorOp<withoutDenormals<[](double A) { return 1 / std::sqrt(A); }>>());
  addForHalfAndSingle(Set, "exp", vectorOp<withoutDenormals<powerOfTwo>>());
  addForHalfAndSingle(Set, "log", vectorOp<withoutDenormals<logarithm>>());
  addForHalfAndSingle(Set, "sin", vectorOp<sine>());
  addForHalfAndSingle(Set, "cos", vectorOp<cosine>());
  Set.add("v_rcp_f64", vectorOp<[](double A) { return 1 / A; }>());
  Set.add("v_sqrt_f64", vectorOp<[](double A) { return std::sqrt(A); }>());
  Set.add("v_rsq_f64", vectorOp<[](double A) { return 1 / std::sqrt(A); }>());
  Set.add("v_trig_preop_f64", vectorOp<twoOverPiSegment>());
}

static void addParts(InstructionSet &Set) {
  Set.add("v_fract_f16", vectorOp<halfFraction>().half());
  Set.add("v_fract_f32", vectorOp<fraction<float>>());
  Set.add("v_fract_f64", vectorOp<fraction<double>>());
  Set.add("v_frexp_exp_i16_f16", vectorOp<[](float A, FloatMode Mode) -> I16 {
                                   return exponentOf(A, Mode);
                                 }>()
                                     .half());
  Set.add("v_frexp_exp_i32_f32", vectorOp<exponentOf<float>>());
  Set.add("v_frexp_exp_i32_f64", vectorOp<exponentOf<double>>());
  Set.add("v_ldexp_f16",
          vectorOp<[](float A, I16 Exponent) {
            return scaleFloat(A, std::clamp<I32>(Exponent, -64, 64));
          }>()
              .half());
  Set.add("v_ldexp_f32", vectorOp<scaleFloat>());
  Set.add("v_ldexp_f64", vectorOp<[](double A, I32 Exponent) {
            return std::scalbn(A, Exponent);
          }>());
}

/// The face of a cube map that a direction points at: +x, -x, +y, -y, +z, -z.
static int cubeFace(float X, float Y, float Z) {
  if (std::fabs(Z) >= std::fabs(X) && std::fabs(Z) >= std::fabs(Y))
    return 4 + (Z < 0);
  return std::fabs(Y) >= std::fabs(X) ? 2 + (Y < 0) : X < 0;
}

static void addCubeMaps(InstructionSet &Set) {
  Set.add("v_cubeid_f32", vectorOp<[](float X, float Y, float Z) -> float {
            return cubeFace(X, Y, Z);
          }>());
  Set.add("v_cubema_f32", vectorOp<[](float X, float Y, float Z) {
            return 2 * std::array{X, Y, Z}[cubeFace(X, Y, Z) / 2];
          }>());
  Set.add("v_cubesc_f32", vectorOp<[](float X, float Y, float Z) {
            return std::array{-Z, Z, X, X, X, -X}[cubeFace(X, Y, Z)];
          }>());
  Set.add("v_cubetc_f32", vectorOp<[](float X, float Y, float Z) {
            return std::array{-Y, -Y, Z, -Z, -Y, -Y}[cubeFace(X, Y, Z)];
          }>());
}

void addFloatArithmetic(InstructionSet &Set) {
  addForAllWidths<float>(Set);
  addForAllWidths<double>(Set);
  VectorOp Subtract = vectorOp<[](float A, float B) { return A - B; }>();
  addForHalfAndSingle(Set, "sub", Subtract);
  addForHalfAndSingle(Set, "subrev", Subtract.reversed());
  addProducts(Set);
  addSelections(Set);
  addTranscendentals(Set);
  addParts(Set);
  addCubeMaps(Set);
}

} // namespace warpwave::sim
