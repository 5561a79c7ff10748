//===- Comparisons.cpp - Scalar and vector comparisons --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Instructions/ScalarOp.h"
#include "Instructions/VectorOp.h"

namespace warpwave::sim {

/// A condition's encoding is the set of relations under which it holds.
enum Relation : unsigned { Less = 1, Equal = 2, Greater = 4, Unordered = 8 };

static constexpr llvm::StringLiteral FloatConditions[] = {
    "f", "lt",  "eq",  "le",  "gt",  "lg",  "ge",  "o",
    "u", "nge", "nlg", "ngt", "nle", "neq", "nlt", "t"};
static constexpr llvm::StringLiteral IntegerConditions[] = {
    "f", "lt", "eq", "le", "gt", "ne", "ge", "t"};

template <unsigned Relations, typename T, typename Second = T>
static bool compare(T A, Second Narrow) {
  T B = Narrow;
  if constexpr (Relations & Unordered)
    return !compare<~Relations & 7, T>(A, B);
  else
    return (Relations & Less && A < B) | (Relations & Equal && A == B) |
           (Relations & Greater && A > B);
}

/// Tests a float's bits against a mask of the classes sNaN, qNaN, -infinity,
/// -normal, -denormal, -0, and then the positive ones in reverse.
template <typename Bits, unsigned FractionBits>
static bool isInClass(Bits A, U16 Classes) {
  constexpr Bits Magnitudes = Bits(-1) >> 1, Normal = Bits(1) << FractionBits;
  constexpr Bits Infinity = Magnitudes & ~(Normal - 1);
  Bits Size = A & Magnitudes;
  U32 Rank = (Size > 0) + (Size >= Normal) + (Size >= Infinity);
  U32 Class = Size > Infinity ? (Size & Normal / 2) != 0
              : A == Size     ? 6 + Rank
                              : 5 - Rank;
  return Classes >> Class & 1;
}

static void addVector(InstructionSet &Set, const Twine &Name,
                      const VectorOp &Op) {
  Set.add("v_cmp_" + Name, Op);
  Set.add("v_cmpx_" + Name, Op.intoExec());
}

template <unsigned Relations>
static void addFloats(InstructionSet &Set,
                      StringRef Name = FloatConditions[Relations]) {
  VectorOp Single = vectorOp<compare<Relations, float>>();
  addVector(Set, Name + "_f16", Single.half());
  addVector(Set, Name + "_f32", Single);
  addVector(Set, Name + "_f64", vectorOp<compare<Relations, double>>());
  Set.add("s_cmp_#_f16", Name, Single.half().scalar());
  Set.add("s_cmp_#_f32", Name, Single.scalar());
}

template <unsigned Relations> static void addIntegers(InstructionSet &Set) {
  StringRef Name = IntegerConditions[Relations];
  addVector(Set, Name + "_i16", vectorOp<compare<Relations, I16>>());
  addVector(Set, Name + "_u16", vectorOp<compare<Relations, U16>>());
  addVector(Set, Name + "_i32", vectorOp<compare<Relations, I32>>());
  addVector(Set, Name + "_u32", vectorOp<compare<Relations, U32>>());
  addVector(Set, Name + "_i64", vectorOp<compare<Relations, I64>>());
  addVector(Set, Name + "_u64", vectorOp<compare<Relations, U64>>());

  // The scalar unit spells "not equal" as floats do.
  Name = FloatConditions[Relations];
  Set.add("s_cmp_#_i32", Name, scalarOp<compare<Relations, I32>>());
  Set.add("s_cmp_#_u32", Name, scalarOp<compare<Relations, U32>>());
  Set.add("s_cmp_#_u64", Name, scalarOp<compare<Relations, U64>>());
  Set.add("s_cmpk_#_i32", Name, scalarOp<compare<Relations, I32, I16>>());
  Set.add("s_cmpk_#_u32", Name, scalarOp<compare<Relations, U32, U16>>());
}

void addComparisons(InstructionSet &Set) {
  [&]<unsigned... Relations>(std::integer_sequence<unsigned, Relations...>) {
    (addIntegers<Relations>(Set), ...);
    (addFloats<Relations>(Set), ...);
    (addFloats<Relations | Unordered>(Set), ...);
  }(std::make_integer_sequence<unsigned, 8>());
  addFloats<Less | Equal | Greater | Unordered>(Set, "tru");

  addVector(Set, "class_f16", vectorOp<isInClass<U16, 10>>());
  addVector(Set, "class_f32", vectorOp<isInClass<U32, 23>>());
  addVector(Set, "class_f64",
            vectorOp<isInClass<U64, 52>>().typed(Type::Flag, Type::F64));
}

} // namespace warpwave::sim
