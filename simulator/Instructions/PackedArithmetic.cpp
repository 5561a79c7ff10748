//===- PackedArithmetic.cpp - Pairs, dots, mixed precision ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Instructions/Float8.h"
#include "Instructions/VectorOp.h"

namespace warpwave::sim {
namespace {

/// For each source, a bit that says which element feeds the low and the high
/// result, and a bit that negates it.
struct PairModifiers {
  unsigned Select[2], Negate[2] = {};

  PairModifiers(Translator &T, bool IsFloat)
      : Select{T.bits("op_sel"), T.bits("op_sel_hi", 7)} {
    if (IsFloat) {
      Negate[0] = T.bits("neg_lo");
      Negate[1] = T.bits("neg_hi");
    }
  }
};

} // namespace

//===----------------------------------------------------------------------===//
// Pairs of 16-bit values
//===----------------------------------------------------------------------===//

static U32 rearrange(U32 A, U32 LowOffset, U32 HighOffset, U32 Signs) {
  return pack16(shiftRight(A, LowOffset), shiftRight(A, HighOffset)) ^ Signs;
}

static Location emitPairSource(Translator &T, const PairModifiers &M,
                               unsigned Index, Type As) {
  Operand Op = T.operand(1 + Index);
  bool Low = M.Select[0] >> Index & 1, High = M.Select[1] >> Index & 1;
  U32 Signs = (M.Negate[0] >> Index & 1) << 15 | (M.Negate[1] >> Index & 1)
                                                     << 31;
  // Only the half that is used has to have arrived.
  Op.High = Low;
  Location Value =
      T.source(Op, Op.isRegister() && Low == High ? Type::B16 : As);
  if (Index == 0)
    Value = emitDpp(T, Value, 1);
  if (!Low && High && !Signs)
    return Value;
  return emitTemporary(
      T, OnLanes<rearrange>,
      {Value, T.constant(16 * Low), T.constant(16 * High), T.constant(Signs)});
}

/// The meaning of a VOP3P instruction on dwords that hold two values. A float
/// among the sources is the accumulator of a dot product.
static Meaning onPairs(VectorOp Op) {
  return [Op](Translator &T) {
    PairModifiers M(T, Op.Sources[0] != Type::B32);
    SmallVector<Location, 3> Inputs;
    for (unsigned I = 0; I + 1 < T.numOperands(); ++I) {
      Operand Accumulator = T.operand(1 + I);
      Accumulator.Negate = M.Negate[0] >> I & 1;
      Accumulator.Absolute = M.Negate[1] >> I & 1;
      Inputs.push_back(Op.Sources[I] == Type::F32
                           ? emitSource(T, Accumulator, Type::F32)
                           : emitPairSource(T, M, I, Op.Sources[I]));
    }
    if (Op.Reversed)
      std::swap(Inputs[0], Inputs[1]);
    Op.compute(T, Inputs);
    T.lastStep().Dst = T.destination(0);
  };
}

template <auto Fn> static U32 onBoth(U32 A, U32 B) {
  return pack16(Fn(A, B), Fn(A >> 16, B >> 16));
}
template <auto Fn> static U32 onBoth3(U32 A, U32 B, U32 C) {
  return pack16(Fn(A, B, C), Fn(A >> 16, B >> 16, C >> 16));
}

template <auto Fn> static U32 onHalves(U32 A, U32 B, FloatMode Mode) {
  auto One = [&](U16 X, U16 Y) {
    if constexpr (std::is_invocable_v<decltype(Fn), float, float>)
      return toHalf(Fn(fromHalf(X, Mode), fromHalf(Y, Mode)), Mode);
    else
      return toHalf(Fn(fromHalf(X, Mode), fromHalf(Y, Mode), Mode), Mode);
  };
  return pack16(One(A, B), One(A >> 16, B >> 16));
}

static U32 fusedHalves(U32 A, U32 B, U32 C, FloatMode Mode) {
  auto One = [&](unsigned Offset) {
    return toHalf(fusedHalf(fromHalf(A >> Offset, Mode),
                            fromHalf(B >> Offset, Mode),
                            fromHalf(C >> Offset, Mode)),
                  Mode);
  };
  return pack16(One(0), One(16));
}

template <typename T>
static void addIntegerPairs(InstructionSet &Set, StringRef Suffix) {
  Set.add("v_pk_add_#", Suffix,
          onPairs(vectorOp<onBoth<add<T>>, onBoth<addSaturated<T>>>()));
  Set.add(
      "v_pk_sub_#", Suffix,
      onPairs(vectorOp<onBoth<subtract<T>>, onBoth<subtractSaturated<T>>>()));
  Set.add("v_pk_mad_#", Suffix,
          onPairs(vectorOp<onBoth3<multiplyAdd<T>>,
                           onBoth3<multiplyAddSaturated<T>>>()));
  Set.add("v_pk_min_#", Suffix, onPairs(vectorOp<onBoth<smaller<T>>>()));
  Set.add("v_pk_max_#", Suffix, onPairs(vectorOp<onBoth<larger<T>>>()));
}

template <auto Fn> static Meaning halfPairs() {
  return onPairs(
      vectorOp<onHalves<Fn>>().typed(Type::F16x2, {Type::F16x2, Type::F16x2}));
}

static void add16BitPairs(InstructionSet &Set) {
  addIntegerPairs<U16>(Set, "u16");
  addIntegerPairs<I16>(Set, "i16");
  Set.add("v_pk_mul_lo_u16", onPairs(vectorOp<onBoth<multiply<U16>>>()));
  Set.add("v_pk_lshlrev_b16",
          onPairs(vectorOp<onBoth<shiftLeft<U16>>>().reversed()));
  Set.add("v_pk_lshrrev_b16",
          onPairs(vectorOp<onBoth<shiftRight<U16>>>().reversed()));
  Set.add("v_pk_ashrrev_i16",
          onPairs(vectorOp<onBoth<shiftRight<I16>>>().reversed()));

  Set.add("v_pk_add_f16", halfPairs<addFloat<float>>());
  Set.add("v_pk_mul_f16", halfPairs<multiplyFloat<float>>());
  Set.add("v_pk_min_num_f16 v_pk_min_f16",
          halfPairs<extremeNumber<float, false>>());
  Set.add("v_pk_max_num_f16 v_pk_max_f16",
          halfPairs<extremeNumber<float, true>>());
  Set.add("v_pk_minimum_f16", halfPairs<extremum<float, false>>());
  Set.add("v_pk_maximum_f16", halfPairs<extremum<float, true>>());
  VectorOp Fused = vectorOp<fusedHalves>().typed(
      Type::F16x2, {Type::F16x2, Type::F16x2, Type::F16x2});
  Set.add("v_pk_fma_f16", onPairs(Fused));
  Set.add("v_pk_fmac_f16", [Fused](Translator &T) {
    // From gfx11 on, an inline constant here fills both halves.
    if (T.Model.hasHalfRegisters() && !T.operand(1).isRegister() &&
        T.operand(1).Is != Operand::Literal) {
      Location Splat =
          emitTemporary(T, OnLanes<rearrange>, {T.source(1, Type::F16x2)});
      Fused.compute(T, {Splat, T.source(2), T.source(0)});
      T.lastStep().Dst = T.destination(0);
    } else {
      Fused.accumulating()(T);
    }
  });
}

//===----------------------------------------------------------------------===//
// Pairs of floats, and mixed precision
//===----------------------------------------------------------------------===//

/// Both halves are computed before either is written.
static void writePair(Translator &T, Location Low, Location High) {
  emitMove(T, T.destination(0), Low);
  emitMove(T, T.destination(0).dword(1), High);
}

static Meaning onFloatPairs(VectorOp Op) {
  return [Op](Translator &T) {
    PairModifiers M(T, true);
    auto Compute = [&](unsigned Half) {
      SmallVector<Location, 3> Inputs;
      for (unsigned I = 0; I < Op.NumSources; ++I) {
        Operand Element = T.operand(1 + I).slice(M.Select[Half] >> I & 1);
        Element.Negate = M.Negate[Half] >> I & 1;
        Inputs.push_back(emitSource(T, Element, Type::F32));
      }
      return Op.compute(T, Inputs);
    };
    Location Low = Compute(0);
    writePair(T, Low, Compute(1));
  };
}

static void movePair(Translator &T) {
  PairModifiers M(T, false);
  auto Copy = [&](unsigned I) {
    return emitTemporary(
        T, OnLanes<identity<U32>>,
        T.source(T.operand(1 + I).slice(M.Select[0] >> I & 1)));
  };
  Location Low = Copy(0);
  writePair(T, Low, Copy(1));
}

/// op_sel_hi says which sources are halves, and op_sel which half they are.
static Meaning mixed(Type Result, bool High = false) {
  return [=](Translator &T) {
    SmallVector<Location, 3> Inputs;
    for (unsigned I = 0; I < 3; ++I) {
      bool IsHalf = T.bits("op_sel_hi") >> I & 1;
      Operand Op = T.operand(1 + I);
      Op.High = (T.bits("op_sel") >> I & IsHalf) != 0;
      Inputs.push_back(emitSource(T, Op, IsHalf ? Type::F16 : Type::F32));
    }
    Location Value =
        vectorOp<fused<float>>().typed(Result, {}).compute(T, Inputs);
    Operand Dst = T.operand(0);
    Dst.High = High;
    if (Result == Type::F16)
      emitHalfWrite(T, Dst, Value);
    else
      T.lastStep().Dst = T.destination(Dst);
  };
}

//===----------------------------------------------------------------------===//
// Dot products
//===----------------------------------------------------------------------===//

template <typename First, typename Second, unsigned Bits, typename Sum>
static Sum dot(First A, Second B, Sum C) {
#pragma unroll
  for (unsigned Offset = 0; Offset < 32; Offset += Bits)
    C = multiplyAdd<Sum>(extractField(A, Offset, Bits),
                         extractField(B, Offset, Bits), C);
  return C;
}

/// The operands are signed as their types are, and the sum if either is.
template <
    typename First, typename Second, unsigned Bits,
    typename Sum = std::conditional_t<std::is_signed_v<First>, I32, Second>>
static VectorOp integerDot() {
  return vectorOp<dot<First, Second, Bits, Sum>, [](First A, Second B, Sum C) {
    return saturate<Sum>(dot<First, Second, Bits, I64>(A, B, C));
  }>();
}

template <unsigned Bits>
static void addIntegerDots(InstructionSet &Set, StringRef Count,
                           StringRef Width) {
  VectorOp Signed = integerDot<I32, I32, Bits>();
  Set.add("v_dot#_u32_u" + Width, Count, onPairs(integerDot<U32, U32, Bits>()));
  Set.add("v_dot#_i32_i" + Width, Count, onPairs(Signed));
  Set.add("v_dot#c_i32_i" + Width, Count, Signed.accumulating());
  if constexpr (Bits < 16)
    // neg_lo says which operands are signed.
    Set.add("v_dot#_i32_iu" + Width, Count, [Signed](Translator &T) {
      VectorOp BySigns[] = {integerDot<U32, U32, Bits, I32>(),
                            integerDot<I32, U32, Bits>(),
                            integerDot<U32, I32, Bits>(), Signed};
      onPairs(BySigns[T.bits("neg_lo") & 3])(T);
    });
}

template <float (*Widen)(U16)> static double floatDot(U32 A, U32 B, float C) {
  return double(Widen(A)) * Widen(B) + double(Widen(A >> 16)) * Widen(B >> 16) +
         C;
}

static float float8Dot(U32 A, U32 B, float C, U32 Formats) {
  double Sum = C;
  for (unsigned I = 0; I < 4; ++I)
    Sum += double(fromFloat8(element<U8>(A, I), Float8Format(Formats & 0xff))) *
           fromFloat8(element<U8>(B, I), Float8Format(Formats >> 8));
  return Sum;
}

static void addFloatDots(InstructionSet &Set) {
  VectorOp Halves = vectorOp<[](U32 A, U32 B, float C) -> float {
                      return floatDot<widenHalf>(A, B, C);
                    }>()
                        .typed(Type::F32, {Type::F16x2, Type::F16x2});
  Set.add("v_dot2_f32_f16", onPairs(Halves));
  Set.add("v_dot2acc_f32_f16 v_dot2c_f32_f16", Halves.accumulating());
  Set.add("v_dot2_f16_f16", Halves.half());

  VectorOp BFloats = vectorOp<[](U32 A, U32 B, float C) -> float {
                       return floatDot<widenBFloat>(A, B, C);
                     }>()
                         .typed(Type::F32, {Type::BF16x2, Type::BF16x2});
  Set.add("v_dot2_f32_bf16", onPairs(BFloats));
  Set.add("v_dot2acc_f32_bf16", BFloats.accumulating());
  Set.add("v_dot2_bf16_bf16",
          vectorOp<[](U32 A, U32 B, U16 C) {
            return toBFloat(floatDot<widenBFloat>(A, B, widenBFloat(C)));
          }>()
              .typed(Type::B16, {Type::BF16x2, Type::BF16x2}));

  Set.add("v_dot4_f32_fp8_fp8 v_dot4_f32_fp8_bf8 v_dot4_f32_bf8_fp8 "
          "v_dot4_f32_bf8_bf8",
          [](Translator &T) {
            auto [First, Second] = T.mnemonic().take_back(7).split('_');
            Location Formats =
                T.constant(U32(float8Format(First, T.Model)) |
                           U32(float8Format(Second, T.Model)) << 8);
            T.emit(OnLanes<float8Dot>, T.destination(0),
                   {T.source(1), T.source(2), T.source(3, Type::F32), Formats});
          });
}

void addPackedArithmetic(InstructionSet &Set) {
  add16BitPairs(Set);
  Set.add("v_pk_add_f32", onFloatPairs(vectorOp<addFloat<float>>()));
  Set.add("v_pk_mul_f32", onFloatPairs(vectorOp<multiplyFloat<float>>()));
  Set.add("v_pk_fma_f32", onFloatPairs(vectorOp<fused<float>>()));
  Set.add("v_pk_mov_b32", movePair);
  Set.add("v_fma_mix_f32", mixed(Type::F32));
  Set.add("v_fma_mixlo_f16", mixed(Type::F16));
  Set.add("v_fma_mixhi_f16", mixed(Type::F16, true));
  addIntegerDots<16>(Set, "2", "16");
  addIntegerDots<8>(Set, "4", "8");
  addIntegerDots<4>(Set, "8", "4");
  addFloatDots(Set);
}

} // namespace warpwave::sim
