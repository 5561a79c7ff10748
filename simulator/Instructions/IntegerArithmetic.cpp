//===- IntegerArithmetic.cpp - Vector integer instructions ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Instructions/VectorOp.h"

namespace warpwave::sim {

/// The low 24 bits, extended as `T` is.
template <typename T> static T low24(T A) { return T(U32(A) << 8) >> 8; }

template <typename T> static T select(T IfClear, T IfSet, bool Flag) {
  return Flag ? IfSet : IfClear;
}

template <typename T, typename Wide>
static Flagged<Wide> multiplyAddWide(T A, T B, Wide C) {
  Wide Product = Wide(A) * B, Sum = add(Product, C);
  // The flag is bit 64 of the exact sum.
  if constexpr (std::is_signed_v<T>)
    return {Sum, (Product < 0) == (C < 0) ? C < 0 : Sum < 0};
  else
    return {Sum, Sum < C};
}

/// Picks each byte of the result from the eight of `High` and `Low`.
static U32 permuteBytes(U32 High, U32 Low, U32 Selectors) {
  auto Pick = [&](unsigned I) -> U32 {
    U32 S = element<U8>(Selectors, I);
    U32 Byte = (S & 4 ? High : Low) >> (S & 3) * 8 & 0xff;
    U32 Sign = (S & 2 ? High : Low) >> (S & 1 ? 31 : 15) & 1;
    return (S < 8 ? Byte : S < 12 ? Sign * 0xff : S == 12 ? 0 : 0xff) << 8 * I;
  };
  return Pick(0) | Pick(1) | Pick(2) | Pick(3);
}

static U32 funnelRight(U32 High, U32 Low, U32 Count) {
  return Count % 32 ? High << (32 - Count) % 32 | Low >> Count % 32 : Low;
}

/// The sum of absolute differences. `Masked` skips elements that are 0 in `B`.
template <typename T, bool Masked = false>
static U32 sumDifferences(U32 A, U32 B, U32 Sum) {
#pragma unroll
  for (unsigned I = 0; I < 4 / sizeof(T); ++I)
    if (T X = element<T>(A, I), Y = element<T>(B, I); !Masked || Y)
      Sum += larger(X, Y) - smaller(X, Y);
  return Sum;
}

/// Four sums over a window that slides along `A`, a byte at a time.
template <bool Masked>
static U64 sumSlidingDifferences(U64 A, U32 B, U64 Sums) {
  U64 Result = 0;
  for (unsigned I = 0; I < 4; ++I)
    Result |=
        U64(U16(sumDifferences<U8, Masked>(A >> 8 * I, B, Sums >> 16 * I)))
        << 16 * I;
  return Result;
}

static U32 averageBytes(U32 A, U32 B, U32 RoundUp) {
  return (A & B) + ((A ^ B) >> 1 & 0x7f7f7f7f) +
         ((A ^ B) & RoundUp & 0x01010101);
}

/// What exists for 16 and 32 bits, signed and unsigned.
template <typename T>
static void addCommon(InstructionSet &Set, StringRef Suffix) {
  VectorOp Subtract = vectorOp<subtract<T>, subtractSaturated<T>>();
  Set.add("v_add_nc_# v_add_#", Suffix, vectorOp<add<T>, addSaturated<T>>());
  Set.add("v_sub_nc_# v_sub_#", Suffix, Subtract);
  Set.add("v_subrev_nc_# v_subrev_#", Suffix, Subtract.reversed());
  Set.add("v_min_#", Suffix, vectorOp<smaller<T>>());
  Set.add("v_max_#", Suffix, vectorOp<larger<T>>());
  Set.add("v_min3_#", Suffix,
          vectorOp<[](T A, T B, T C) { return smaller(smaller(A, B), C); }>());
  Set.add("v_max3_#", Suffix,
          vectorOp<[](T A, T B, T C) { return larger(larger(A, B), C); }>());
  Set.add("v_med3_#", Suffix, vectorOp<[](T A, T B, T C) {
            return larger(smaller(A, B), smaller(larger(A, B), C));
          }>());
  if constexpr (sizeof(T) == 2) {
    Set.add("v_mad_# v_mad_legacy_#", Suffix,
            vectorOp<multiplyAdd<T>, multiplyAddSaturated<T>>());
  } else {
    Set.add("v_minmax_#", Suffix,
            vectorOp<[](T A, T B, T C) { return larger(smaller(A, B), C); }>());
    Set.add("v_maxmin_#", Suffix,
            vectorOp<[](T A, T B, T C) { return smaller(larger(A, B), C); }>());
    Set.add("v_mul_hi_#", Suffix, vectorOp<multiplyHigh<T>>());
    Set.add("v_bfe_#", Suffix, vectorOp<[](T A, U32 Offset, U32 Width) {
              return extractField(A, Offset, Width % 32);
            }>());
  }
}

template <typename T, typename Narrow>
static void addNarrowProducts(InstructionSet &Set, StringRef Sign) {
  Set.add("v_mul_#32_" + Sign + "24", Sign,
          vectorOp<[](T A, T B) { return multiply(low24(A), low24(B)); }>());
  Set.add(
      "v_mul_hi_#32_" + Sign + "24", Sign,
      vectorOp<[](T A, T B) { return multiplyHigh(low24(A), low24(B)); }>());
  Set.add("v_mad_#32_" + Sign + "24", Sign, vectorOp<[](T A, T B, T C) {
            return multiplyAdd(low24(A), low24(B), C);
          }>());
  Set.add("v_mad_#32_" + Sign + "16", Sign,
          vectorOp<[](Narrow A, Narrow B, T C) {
            return multiplyAdd<T>(A, B, C);
          }>());
}

template <typename T>
static void addShifts(InstructionSet &Set, StringRef Bits) {
  Set.add("v_lshlrev_b#", Bits, vectorOp<shiftLeft<T>>().reversed());
  Set.add("v_lshrrev_b#", Bits, vectorOp<shiftRight<T>>().reversed());
  Set.add("v_ashrrev_i#", Bits,
          vectorOp<shiftRight<std::make_signed_t<T>>>().reversed());
}

template <typename T>
static void addLogic(InstructionSet &Set, StringRef Bits) {

  Set.add("v_cndmask_b#", Bits, vectorOp<select<T>>());
  Set.add("v_not_b#", Bits, vectorOp<bitNot<T>>());
  Set.add("v_and_b#", Bits, vectorOp<bitAnd<T>>());
  Set.add("v_or_b#", Bits, vectorOp<bitOr<T>>());
  Set.add("v_xor_b#", Bits, vectorOp<bitXor<T>>());
  Set.add("v_mul_lo_u#", Bits, vectorOp<multiply<T>>());
}

static void addCarries(InstructionSet &Set) {
  Set.add("v_add_co_u32", vectorOp<addCarryOut>());
  Set.add("v_sub_co_u32", vectorOp<subtractBorrowOut>());
  Set.add("v_subrev_co_u32", vectorOp<subtractBorrowOut>().reversed());
  Set.add("v_add_co_ci_u32 v_addc_co_u32", vectorOp<addWithCarry>());
  Set.add("v_sub_co_ci_u32 v_subb_co_u32", vectorOp<subtractWithBorrow>());
  Set.add("v_subrev_co_ci_u32 v_subbrev_co_u32",
          vectorOp<subtractWithBorrow>().reversed());
  Set.add("v_mad_co_u64_u32 v_mad_u64_u32",
          vectorOp<multiplyAddWide<U32, U64>>());
  Set.add("v_mad_co_i64_i32 v_mad_i64_i32",
          vectorOp<multiplyAddWide<I32, I64>>());
}

static void addCompounds(InstructionSet &Set) {
  Set.add("v_xnor_b32", vectorOp<bitXnor<U32>>());
  Set.add("v_or3_b32",
          vectorOp<[](U32 A, U32 B, U32 C) { return A | B | C; }>());
  Set.add("v_xor3_b32",
          vectorOp<[](U32 A, U32 B, U32 C) { return A ^ B ^ C; }>());
  Set.add("v_and_or_b32",
          vectorOp<[](U32 A, U32 B, U32 C) { return (A & B) | C; }>());
  Set.add("v_add3_u32",
          vectorOp<[](U32 A, U32 B, U32 C) { return A + B + C; }>());
  Set.add("v_xad_u32",
          vectorOp<[](U32 A, U32 B, U32 C) { return (A ^ B) + C; }>());
  Set.add("v_lshl_or_b32",
          vectorOp<[](U32 A, U32 B, U32 C) { return shiftLeft(A, B) | C; }>());
  Set.add("v_lshl_add_u32",
          vectorOp<[](U32 A, U32 B, U32 C) { return shiftLeft(A, B) + C; }>());
  Set.add("v_add_lshl_u32",
          vectorOp<[](U32 A, U32 B, U32 C) { return shiftLeft(A + B, C); }>());
  Set.add("v_lshl_add_u64",
          vectorOp<[](U64 A, U32 B, U64 C) { return (A << B % 8) + C; }>());
}

static void addBitFields(InstructionSet &Set) {
  Set.add("v_bfi_b32", vectorOp<[](U32 Mask, U32 A, U32 B) {
            return (Mask & A) | (~Mask & B);
          }>());
  Set.add("v_bfm_b32", vectorOp<bitMask<U32>>());
  Set.add("v_bfrev_b32", vectorOp<llvm::reverseBits<U32>>());
  Set.add("v_alignbit_b32", vectorOp<[](U32 A, U32 B, U16 Count) {
            return funnelRight(A, B, Count);
          }>());
  Set.add("v_alignbyte_b32", vectorOp<[](U32 A, U32 B, U16 Count) {
            return funnelRight(A, B, 8 * Count);
          }>());
  Set.add("v_perm_b32", vectorOp<permuteBytes>());
  Set.add("v_clz_i32_u32 v_ffbh_u32", vectorOp<firstOneFromTop<U32>>());
  Set.add("v_ctz_i32_b32 v_ffbl_b32", vectorOp<firstOneFromBottom<U32>>());
  Set.add("v_cls_i32 v_ffbh_i32", vectorOp<firstUnlikeSign<I32>>());
  Set.add("v_bcnt_u32_b32",
          vectorOp<[](U32 A, U32 B) -> U32 { return std::popcount(A) + B; }>());
  Set.add("v_mbcnt_lo_u32_b32", vectorOp<[](U32 A, U32 B, LaneId L) -> U32 {
            return std::popcount(L.Value < 32 ? A & bitMask<U32>(L.Value, 0)
                                              : A) +
                   B;
          }>());
  Set.add("v_mbcnt_hi_u32_b32", vectorOp<[](U32 A, U32 B, LaneId L) -> U32 {
            return std::popcount(L.Value < 32 ? 0
                                              : A & bitMask<U32>(L.Value, 0)) +
                   B;
          }>());
}

static void addDifferences(InstructionSet &Set) {
  Set.add("v_sad_u8", vectorOp<sumDifferences<U8>>());
  Set.add("v_sad_u16", vectorOp<sumDifferences<U16>>());
  Set.add("v_sad_u32", vectorOp<sumDifferences<U32>>());
  Set.add("v_msad_u8", vectorOp<sumDifferences<U8, true>>());
  Set.add("v_sad_hi_u8", vectorOp<[](U32 A, U32 B, U32 C) {
            return (sumDifferences<U8>(A, B, 0) << 16) + C;
          }>());
  Set.add("v_qsad_pk_u16_u8", vectorOp<sumSlidingDifferences<false>>());
  Set.add("v_mqsad_pk_u16_u8", vectorOp<sumSlidingDifferences<true>>());
  Set.add("v_lerp_u8", vectorOp<averageBytes>());
}

void addIntegerArithmetic(InstructionSet &Set) {
  addCommon<U16>(Set, "u16");
  addCommon<I16>(Set, "i16");
  addCommon<U32>(Set, "u32");
  addCommon<I32>(Set, "i32");
  addNarrowProducts<U32, U16>(Set, "u");
  addNarrowProducts<I32, I16>(Set, "i");
  addShifts<U16>(Set, "16");
  addShifts<U32>(Set, "32");
  addShifts<U64>(Set, "64");
  addLogic<U16>(Set, "16");
  addLogic<U32>(Set, "32");

  addCarries(Set);
  addCompounds(Set);
  addBitFields(Set);
  addDifferences(Set);
}

} // namespace warpwave::sim
