//===- Conversions.cpp - Conversions between number formats ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Instructions/Float8.h"
#include "Instructions/VectorOp.h"

namespace warpwave::sim {

/// Truncates and saturates; NaN gives 0.
template <typename To, typename From> static To toInteger(From A) {
  using Limits = std::numeric_limits<To>;
  // Unlike the largest integer, the one after it is exact in any format.
  constexpr From TooLarge = From(U64(Limits::max()) + 1);
  From InRange =
      A >= TooLarge || std::isnan(A) ? 0 : larger<From>(A, Limits::min());
  return A >= TooLarge ? Limits::max() : To(InRange);
}

template <typename To, typename From> static To convert(From A) {
  return To(A);
}

/// The compiler's own sequence for this assumes rounding to nearest.
template <typename To> static To fromUnsigned(U32 A) {
  return To(double(I32(A >> 1)) * 2 + I32(A & 1));
}

/// Maps [-1, 1] or [0, 1] to the whole range of `To`.
template <typename To> static To toNormalized(float A) {
  constexpr double Max = std::numeric_limits<To>::max();
  return toInteger<To>(
      __builtin_elementwise_roundeven(A < -1 ? -Max : A * Max));
}

template <auto Fn, typename From> static U32 packBoth(From A, From B) {
  return pack16(Fn(A), Fn(B));
}

static U16 toHalfTowardZero(float A) {
  return _cvtss_sh(A, _MM_FROUND_TO_ZERO);
}

template <unsigned Index> static float byteToFloat(U32 A) {
  return element<U8>(A, Index);
}

static U32 insertByte(U32 Old, U32 Index, U8 Byte) {
  return (Old & ~shiftLeft(0xffu, 8 * Index)) | shiftLeft<U32>(Byte, 8 * Index);
}

static void addWithScalarForm(InstructionSet &Set, StringRef Name,
                              const VectorOp &Op) {
  Set.add("v_cvt_#", Name, Op);
  Set.add("s_cvt_#", Name, Op.scalar());
}

static void addFloatToFloat(InstructionSet &Set) {
  VectorOp Same = vectorOp<obeyMode<float>>();
  addWithScalarForm(Set, "f16_f32", Same.typed(Type::F16, {}));
  addWithScalarForm(
      Set, "f32_f16",
      vectorOp<[](float A) { return std::isnan(A) ? quieted(A) : A; }>().typed(
          Type::F32, Type::F16));
  Set.add(
      "s_cvt_hi_f32_f16",
      vectorOp<[](U32 A, FloatMode Mode) { return fromHalf(A >> 16, Mode); }>()
          .scalar());
  Set.add("v_cvt_f32_f64", vectorOp<[](double A, FloatMode Mode) {
            return obeyMode(float(A), Mode);
          }>());
  Set.add("v_cvt_f64_f32", vectorOp<[](float A, FloatMode Mode) -> double {
            return obeyMode(A, Mode);
          }>());

  VectorOp Truncate = vectorOp<packBoth<toHalfTowardZero, float>>();
  addWithScalarForm(Set, "pk_rtz_f16_f32", Truncate);
  Set.add("v_cvt_pkrtz_f16_f32", Truncate);
  Set.add("v_pack_b32_f16", vectorOp<[](float A, float B, FloatMode Mode) {
                              return pack16(toHalf(A, Mode), toHalf(B, Mode));
                            }>()
                                .half());
}

static void addIntegerToFloat(InstructionSet &Set) {
  addWithScalarForm(Set, "f32_i32", vectorOp<convert<float, I32>>());
  addWithScalarForm(Set, "f32_u32", vectorOp<fromUnsigned<float>>());
  Set.add("v_cvt_f64_i32", vectorOp<convert<double, I32>>());
  Set.add("v_cvt_f64_u32", vectorOp<fromUnsigned<double>>());
  Set.add("v_cvt_f16_i16", vectorOp<convert<float, I16>>().half());
  Set.add("v_cvt_f16_u16", vectorOp<convert<float, U16>>().half());
  Set.add("v_cvt_f32_ubyte0", vectorOp<byteToFloat<0>>());
  Set.add("v_cvt_f32_ubyte1", vectorOp<byteToFloat<1>>());
  Set.add("v_cvt_f32_ubyte2", vectorOp<byteToFloat<2>>());
  Set.add("v_cvt_f32_ubyte3", vectorOp<byteToFloat<3>>());
  Set.add("v_cvt_off_f32_i4",
          vectorOp<[](I32 A) { return float(extractField(A, 0, 4)) / 16; }>());
}

static void addFloatToInteger(InstructionSet &Set) {
  addWithScalarForm(Set, "i32_f32", vectorOp<toInteger<I32, float>>());
  addWithScalarForm(Set, "u32_f32", vectorOp<toInteger<U32, float>>());
  Set.add("v_cvt_i32_f64", vectorOp<toInteger<I32, double>>());
  Set.add("v_cvt_u32_f64", vectorOp<toInteger<U32, double>>());
  Set.add("v_cvt_i16_f16", vectorOp<toInteger<I16, float>>().half());
  Set.add("v_cvt_u16_f16", vectorOp<toInteger<U16, float>>().half());
  Set.add("v_cvt_floor_i32_f32 v_cvt_flr_i32_f32",
          vectorOp<[](float A) { return toInteger<I32>(std::floor(A)); }>());
  Set.add(
      "v_cvt_nearest_i32_f32 v_cvt_rpi_i32_f32",
      vectorOp<[](float A) { return toInteger<I32>(std::floor(A + 0.5f)); }>());
  Set.add("v_cvt_pk_u8_f32", vectorOp<[](float A, U32 Index, U32 Old) {
            return insertByte(Old, Index, toInteger<U8>(std::rint(A)));
          }>());
}

template <typename T, typename Wide>
static void addTo16Bits(InstructionSet &Set, StringRef Sign) {
  VectorOp Normalize = vectorOp<packBoth<toNormalized<T>, float>>();
  Set.add("v_cvt_pk_norm_#16_f32 v_cvt_pknorm_#16_f32", Sign, Normalize);
  Set.add("v_cvt_pk_norm_#16_f16 v_cvt_pknorm_#16_f16", Sign, Normalize.half());
  Set.add("v_cvt_norm_#16_f16", Sign, vectorOp<toNormalized<T>>().half());
  Set.add("v_cvt_pk_#16_f32", Sign,
          vectorOp<packBoth<toInteger<T, float>, float>>());
  Set.add("v_cvt_pk_#16_" + Sign + "32", Sign,
          vectorOp<packBoth<saturate<T, Wide>, Wide>>());
  Set.add("v_cvt_#32_" + Sign + "16", Sign, vectorOp<convert<Wide, T>>());
}

/// Picks the part of a source that op_sel or byte_sel names, of `Bits` bits.
static Location emitFloat8Source(Translator &T, unsigned Bits) {
  unsigned Index =
      T.number("byte_sel") + (T.bits("op_sel") & 1) + T.operand(1).High;
  if (StringRef Selector = T.modifier("src0_sel").value_or("DWORD");
      Selector != "DWORD")
    Index = Selector.back() - '0';
  return emitTemporary(T, OnLanes<shiftRight<U32>>,
                       {emitDpp(T, T.source(1), 1), T.constant(Index * Bits)});
}

static void addFloat8(InstructionSet &Set, StringRef Name) {
  auto Format = [Name](Translator &T) {
    return T.constant(U32(float8Format(Name, T.Model)));
  };
  constexpr Handler Widen =
      OnLanes<[](U8 A, Float8Format Of) { return fromFloat8(A, Of); }>;
  Set.add("v_cvt_f32_#", Name, [=](Translator &T) {
    T.emit(Widen, T.destination(0), {emitFloat8Source(T, 8), Format(T)});
  });
  Set.add("v_cvt_pk_f32_#", Name, [=](Translator &T) {
    Location Low = emitFloat8Source(T, 16);
    Location High =
        emitTemporary(T, OnLanes<shiftRight<U32>>, {Low, T.constant(8)});
    T.emit(Widen, T.destination(0), {Low, Format(T)});
    T.emit(Widen, T.destination(0).dword(1), {High, Format(T)});
  });
  Set.add("v_cvt_pk_#_f32", Name, [=](Translator &T) {
    constexpr Handler Narrow =
        OnLanes<[](float A, float B, Float8Format To, FloatMode Mode) -> U32 {
          return toFloat8(A, To, Mode) | toFloat8(B, To, Mode) << 8;
        }>;
    Operand Dst = T.operand(0);
    Dst.High |= T.bits("op_sel") >= 4;
    emitHalfWrite(T, Dst,
                  emitTemporary(T, Narrow,
                                {emitSource(T, T.operand(1), Type::F32),
                                 emitSource(T, T.operand(2), Type::F32),
                                 Format(T), Location::scalar(slots::Mode)}));
  });
}

void addConversions(InstructionSet &Set) {
  addFloatToFloat(Set);
  addIntegerToFloat(Set);
  addFloatToInteger(Set);
  addTo16Bits<I16, I32>(Set, "i");
  addTo16Bits<U16, U32>(Set, "u");
  Set.add("v_sat_pk_u8_i16", vectorOp<[](U32 A) -> U16 {
            return saturate<U8, I16>(A) | saturate<U8, I16>(A >> 16) << 8;
          }>());
  addFloat8(Set, "fp8");
  addFloat8(Set, "bf8");
}

} // namespace warpwave::sim
