//===- ScalarArithmetic.cpp - Scalar integer instructions -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Instructions/ScalarOp.h"

namespace warpwave::sim {

template <typename T> static T bitNand(T A, T B) { return ~(A & B); }
template <typename T> static T bitNor(T A, T B) { return ~(A | B); }
template <typename T> static T andNotFirst(T A, T B) { return ~A & B; }
template <typename T> static T andNotSecond(T A, T B) { return A & ~B; }
template <typename T> static T orNotFirst(T A, T B) { return ~A | B; }
template <typename T> static T orNotSecond(T A, T B) { return A | ~B; }

template <typename T> static T extractPacked(T A, U32 Field) {
  return extractField(A, Field, bitField(Field, 16, 7));
}

/// Sets all four bits of each group of four that has one set.
template <typename T> static T wholeQuads(T A) {
  T Any = A | A >> 1 | A >> 2 | A >> 3;
  return (Any & T(0x1111111111111111)) * 15;
}

template <typename T> static T quadMask(T A) {
  return _pext_u64(wholeQuads(A), 0x1111111111111111);
}

static Flagged<I32> withOverflow(I64 Exact) {
  return {I32(Exact), I32(Exact) != Exact};
}

template <unsigned Count> static Flagged<U32> shiftAndAdd(U32 A, U32 B) {
  U64 Sum = (U64(A) << Count) + B;
  return {U32(Sum), Sum > UINT32_MAX};
}

/// Combines a mask with EXEC. The destination gets the old EXEC or the new.
template <typename T, T (*Combine)(T, T), bool SavesOld>
static void updateExec(Wave &W, const Step &S) {
  constexpr Location Exec = Location::scalar(slots::Exec);
  T Old = W.read<T>(Exec), New = Combine(W.read<T>(S.Src[0]), Old);
  W.writeScalar(S.Dst, SavesOld ? Old : New);
  W.writeScalar(Exec, New);
  writeScc(W, New);
  W.activateExec();
}

template <typename T, T (*Combine)(T, T), bool SavesOld = true>
static ScalarOp execOp() {
  static constexpr Type Mask = typeOf<T>();
  return {updateExec<T, Combine, SavesOld>, true, Mask};
}

template <typename T>
static void addExecUpdates(InstructionSet &Set, StringRef Bits) {
  Set.add("s_and_saveexec_b#", Bits, execOp<T, bitAnd>());
  Set.add("s_or_saveexec_b#", Bits, execOp<T, bitOr>());
  Set.add("s_xor_saveexec_b#", Bits, execOp<T, bitXor>());
  Set.add("s_nand_saveexec_b#", Bits, execOp<T, bitNand>());
  Set.add("s_nor_saveexec_b#", Bits, execOp<T, bitNor>());
  Set.add("s_xnor_saveexec_b#", Bits, execOp<T, bitXnor>());
  Set.add("s_and_not0_saveexec_b# s_andn1_saveexec_b#", Bits,
          execOp<T, andNotFirst>());
  Set.add("s_and_not1_saveexec_b# s_andn2_saveexec_b#", Bits,
          execOp<T, andNotSecond>());
  Set.add("s_or_not0_saveexec_b# s_orn1_saveexec_b#", Bits,
          execOp<T, orNotFirst>());
  Set.add("s_or_not1_saveexec_b# s_orn2_saveexec_b#", Bits,
          execOp<T, orNotSecond>());
  Set.add("s_and_not0_wrexec_b# s_andn1_wrexec_b#", Bits,
          execOp<T, andNotFirst, false>());
  Set.add("s_and_not1_wrexec_b# s_andn2_wrexec_b#", Bits,
          execOp<T, andNotSecond, false>());
}

template <typename T>
static void addBitOperations(InstructionSet &Set, StringRef Bits) {
  using Signed = std::make_signed_t<T>;
  Set.add("s_mov_b#", Bits, scalarOp<identity<T>>());
  Set.add("s_cmov_b#", Bits,
          scalarOp<[](T Old, T A, bool Scc) { return Scc ? A : Old; }>()
              .updating());
  Set.add("s_cselect_b#", Bits,
          scalarOp<[](T A, T B, bool Scc) { return Scc ? A : B; }>());
  Set.add("s_not_b#", Bits, testedOp<bitNot<T>>());
  Set.add("s_and_b#", Bits, testedOp<bitAnd<T>>());
  Set.add("s_or_b#", Bits, testedOp<bitOr<T>>());
  Set.add("s_xor_b#", Bits, testedOp<bitXor<T>>());
  Set.add("s_nand_b#", Bits, testedOp<bitNand<T>>());
  Set.add("s_nor_b#", Bits, testedOp<bitNor<T>>());
  Set.add("s_xnor_b#", Bits, testedOp<bitXnor<T>>());
  Set.add("s_and_not1_b# s_andn2_b#", Bits, testedOp<andNotSecond<T>>());
  Set.add("s_or_not1_b# s_orn2_b#", Bits, testedOp<orNotSecond<T>>());
  Set.add("s_lshl_b#", Bits, testedOp<shiftLeft<T>>());
  Set.add("s_lshr_b#", Bits, testedOp<shiftRight<T>>());
  Set.add("s_ashr_i#", Bits, testedOp<shiftRight<Signed>>());
  Set.add("s_bfe_u#", Bits, testedOp<extractPacked<T>>());
  Set.add("s_bfe_i#", Bits, testedOp<extractPacked<Signed>>());
  Set.add("s_bfm_b#", Bits, scalarOp<bitMask<T>>());
  Set.add("s_brev_b#", Bits, scalarOp<llvm::reverseBits<T>>());
  Set.add("s_wqm_b#", Bits, testedOp<wholeQuads<T>>());
  Set.add("s_quadmask_b#", Bits, testedOp<quadMask<T>>());
  Set.add("s_bcnt0_i32_b#", Bits,
          testedOp<[](T A) { return std::popcount(~A); }>());
  Set.add("s_bcnt1_i32_b#", Bits,
          testedOp<[](T A) { return std::popcount(A); }>());
  Set.add("s_ff0_i32_b#", Bits,
          scalarOp<[](T A) { return firstOneFromBottom(~A); }>());
  Set.add("s_ctz_i32_b# s_ff1_i32_b#", Bits, scalarOp<firstOneFromBottom<T>>());
  Set.add("s_clz_i32_u# s_flbit_i32_b#", Bits, scalarOp<firstOneFromTop<T>>());
  Set.add("s_bitset0_b#", Bits,
          scalarOp<[](T Old, U32 Bit) { return Old & ~shiftLeft<T>(1, Bit); }>()
              .updating());
  Set.add("s_bitset1_b#", Bits,
          scalarOp<[](T Old, U32 Bit) { return Old | shiftLeft<T>(1, Bit); }>()
              .updating());
  Set.add(
      "s_bitcmp0_b#", Bits,
      scalarOp<[](T A, U32 Bit) { return (shiftRight(A, Bit) & 1) == 0; }>());
  Set.add(
      "s_bitcmp1_b#", Bits,
      scalarOp<[](T A, U32 Bit) { return (shiftRight(A, Bit) & 1) == 1; }>());
  addExecUpdates<T>(Set, Bits);
}

static void addIntegers(InstructionSet &Set) {
  Set.add("s_add_co_u32 s_add_u32", scalarOp<addCarryOut>());
  Set.add("s_sub_co_u32 s_sub_u32", scalarOp<subtractBorrowOut>());
  Set.add("s_add_co_ci_u32 s_addc_u32", scalarOp<addWithCarry>());
  Set.add("s_sub_co_ci_u32 s_subb_u32", scalarOp<subtractWithBorrow>());
  Set.add("s_add_co_i32 s_add_i32",
          scalarOp<[](I32 A, I32 B) { return withOverflow(I64(A) + B); }>());
  Set.add("s_sub_co_i32 s_sub_i32",
          scalarOp<[](I32 A, I32 B) { return withOverflow(I64(A) - B); }>());
  Set.add("s_add_nc_u64", scalarOp<add<U64>>());
  Set.add("s_sub_nc_u64", scalarOp<subtract<U64>>());
  Set.add("s_lshl1_add_u32", scalarOp<shiftAndAdd<1>>());
  Set.add("s_lshl2_add_u32", scalarOp<shiftAndAdd<2>>());
  Set.add("s_lshl3_add_u32", scalarOp<shiftAndAdd<3>>());
  Set.add("s_lshl4_add_u32", scalarOp<shiftAndAdd<4>>());
  Set.add("s_mul_i32", scalarOp<multiply<U32>>());
  Set.add("s_mul_u64", scalarOp<multiply<U64>>());
  Set.add("s_mul_hi_u32", scalarOp<multiplyHigh<U32>>());
  Set.add("s_mul_hi_i32", scalarOp<multiplyHigh<I32>>());
  Set.add(
      "s_min_i32",
      scalarOp<[](I32 A, I32 B) { return Flagged{smaller(A, B), A < B}; }>());
  Set.add(
      "s_min_u32",
      scalarOp<[](U32 A, U32 B) { return Flagged{smaller(A, B), A < B}; }>());
  Set.add(
      "s_max_i32",
      scalarOp<[](I32 A, I32 B) { return Flagged{larger(A, B), A > B}; }>());
  Set.add(
      "s_max_u32",
      scalarOp<[](U32 A, U32 B) { return Flagged{larger(A, B), A > B}; }>());
  Set.add("s_abs_i32", testedOp<[](I32 A) { return U32(std::abs(I64(A))); }>());
  Set.add("s_absdiff_i32", testedOp<[](I32 A, I32 B) {
            return U32(std::abs(I64(subtract(A, B))));
          }>());
  Set.add("s_cls_i32 s_flbit_i32", scalarOp<firstUnlikeSign<I32>>());
  Set.add("s_cls_i32_i64 s_flbit_i32_i64", scalarOp<firstUnlikeSign<I64>>());
  Set.add("s_bitreplicate_b64_b32", scalarOp<[](U32 A) -> U64 {
            return _pdep_u64(A, 0x5555555555555555) * 3;
          }>());
}

/// Instructions with 8- and 16-bit operands, the immediates of SOPK among them.
static void addNarrow(InstructionSet &Set) {
  Set.add("s_sext_i32_i8", scalarOp<[](I8 A) -> I32 { return A; }>());
  Set.add("s_sext_i32_i16 s_movk_i32",
          scalarOp<[](I16 A) -> I32 { return A; }>());
  Set.add("s_cmovk_i32",
          scalarOp<[](I32 Old, I16 K, bool Scc) { return Scc ? K : Old; }>()
              .updating());
  Set.add("s_addk_co_i32 s_addk_i32",
          scalarOp<[](I32 A, I16 K) { return withOverflow(I64(A) + K); }>()
              .updating());
  Set.add(
      "s_mulk_i32",
      scalarOp<[](I32 A, I16 K) { return multiply<I32>(A, K); }>().updating());
  Set.add("s_pack_ll_b32_b16",
          scalarOp<[](U32 A, U32 B) { return pack16(A, B); }>());
  Set.add("s_pack_lh_b32_b16",
          scalarOp<[](U32 A, U32 B) { return pack16(A, B >> 16); }>());
  Set.add("s_pack_hl_b32_b16",
          scalarOp<[](U32 A, U32 B) { return pack16(A >> 16, B); }>());
  Set.add("s_pack_hh_b32_b16",
          scalarOp<[](U32 A, U32 B) { return pack16(A >> 16, B >> 16); }>());
}

void addScalarArithmetic(InstructionSet &Set) {
  addBitOperations<U32>(Set, "32");
  addBitOperations<U64>(Set, "64");
  addIntegers(Set);
  addNarrow(Set);
}

} // namespace warpwave::sim
