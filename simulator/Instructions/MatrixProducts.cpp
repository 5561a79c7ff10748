//===- MatrixProducts.cpp - WMMA and MFMA ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each computes D = A * B + C from operands that are spread over all lanes,
// whatever EXEC says. Sums are formed in double precision and rounded once; the
// hardware's order of rounding is not documented.
//
//===----------------------------------------------------------------------===//

#include "Instructions/Float8.h"
#include "Instructions/InstructionSet.h"

#include "llvm/ADT/StringSwitch.h"

using namespace llvm;

namespace warpwave::sim {
namespace {

enum class Element : U8 { F64, F32, XF32, F16, BF16, Float8, Signed, Unsigned };

/// A matrix operand. Each lane holds a few items, packed into its registers.
struct Fragment {
  Location Registers;
  Element Is;
  unsigned Bits;
  Float8Format Format{};
  bool Negate = false, Absolute = false;

  double read(Wave &W, unsigned Lane, unsigned Item) const;
  void write(Wave &W, unsigned Lane, unsigned Item, double Value,
             bool Clamp) const;
};

/// Where an element of a matrix is.
struct Place {
  U8 Lane, Item;
};

/// Several independent products, called blocks, of the same shape.
struct Product {
  unsigned M, N, K, Blocks = 1;
  Fragment A, B, C, D;
  bool Clamp = false;

  /// The K elements of a row of A or of a column of B are a line.
  std::vector<Place> LinesOfA, LinesOfB;
  struct Output {
    Place At;
    U16 LineOfA, LineOfB;
  };
  std::vector<Output> Outputs;
};

/// The largest operands: 64 lanes of 16 items in, and of 32 items out.
constexpr unsigned MaxInputs = 1024, MaxOutputs = 2048;

} // namespace

static double decode(U32 Raw, const Fragment &F) {
  switch (F.Is) {
  case Element::F32:
    return bit_cast<float>(Raw);
  case Element::XF32:
    return bit_cast<float>(Raw & ~0x1fffu);
  case Element::F16:
    return widenHalf(Raw);
  case Element::BF16:
    return widenBFloat(Raw);
  case Element::Float8:
    return fromFloat8(Raw, F.Format);
  case Element::Signed:
    return extractField<I32>(Raw, 0, F.Bits);
  default:
    return extractField<U32>(Raw, 0, F.Bits);
  }
}

double Fragment::read(Wave &W, unsigned Lane, unsigned Item) const {
  // A constant stands for every item.
  unsigned Offset = Registers.isVector() ? Item * Bits : 0;
  Location L = Registers.dword(Offset / 32);
  double Value = Is == Element::F64
                     ? W.read<double>(L, Lane)
                     : decode(W.read(L, Lane) >> Offset % 32, *this);
  Value = Absolute ? std::fabs(Value) : Value;
  return Negate ? -Value : Value;
}

void Fragment::write(Wave &W, unsigned Lane, unsigned Item, double Value,
                     bool Clamp) const {
  Location L = Registers.dword(Item * Bits / 32);
  if (Is == Element::F64)
    return W.writeLane(L, Lane, Value);
  if (Is == Element::F32)
    return W.writeLane(L, Lane, float(Value));
  if (Is == Element::Signed)
    return W.writeLane(L, Lane,
                       Clamp ? saturate<I32>(I64(Value)) : I32(I64(Value)));
  U16 Half = Is == Element::F16 ? bit_cast<U16>(_Float16(roundToOdd(Value)))
                                : toBFloat(roundToOdd(Value));
  U32 Old = W.read(L, Lane);
  W.writeLane(L, Lane, Item % 2 ? pack16(Old, Half) : pack16(Half, Old >> 16));
}

[[gnu::noinline]] static void multiplyFragments(Wave &W, const Product &P) {
  double A[MaxInputs], B[MaxInputs], Sums[MaxOutputs];
  for (auto [I, At] : enumerate(P.LinesOfA))
    A[I] = P.A.read(W, At.Lane, At.Item);
  for (auto [I, At] : enumerate(P.LinesOfB))
    B[I] = P.B.read(W, At.Lane, At.Item);
  for (auto [I, Out] : enumerate(P.Outputs)) {
    double Sum = P.C.read(W, Out.At.Lane, Out.At.Item);
    for (unsigned K = 0; K < P.K; ++K)
      Sum = std::fma(A[Out.LineOfA * P.K + K], B[Out.LineOfB * P.K + K], Sum);
    Sums[I] = Sum;
  }
  for (auto [I, Out] : enumerate(P.Outputs))
    P.D.write(W, Out.At.Lane, Out.At.Item, Sums[I], P.Clamp);
}

/// The matrix units round to nearest whatever the mode.
static void multiplyMatrices(Wave &W, const Step &S) {
  HostModeScope Scope(W, Wave::DefaultControl);
  multiplyFragments(W, *S.payload<const Product *>());
}

static Fragment fragmentOf(Translator &T, StringRef Name) {
  if (Name == "fp8" || Name == "bf8")
    return {{}, Element::Float8, 8, float8Format(Name, T.Model)};
  auto Is = StringSwitch<Element>(Name)
                .Case("f64", Element::F64)
                .Case("f32", Element::F32)
                .Case("xf32", Element::XF32)
                .Case("f16", Element::F16)
                .Case("bf16", Element::BF16)
                .StartsWith("iu", Element::Unsigned)
                .Default(Element::Signed);
  unsigned Bits = 0;
  to_integer(Name.drop_while(isAlpha), Bits);
  return {{}, Is, Bits};
}

/// Reads a mnemonic such as v_mfma_f32_4x4x4_16b_f16, and the operands.
static Product readProduct(Translator &T) {
  StringRef Name = T.mnemonic().drop_front(StringRef("v_mfma_").size());
  StringRef Result;
  std::tie(Result, Name) = Name.split('_');
  Product P;
  for (unsigned *Size : {&P.M, &P.N, &P.K}) {
    Name.consumeInteger(10, *Size);
    Name = Name.ltrim(Size == &P.K ? '_' : 'x');
  }
  // The number of blocks follows from the rest.
  if (isDigit(Name.front()))
    Name = Name.split('_').second;
  Name.consume_back("_1k");
  auto [First, Second] = Name.split('_');
  P.A = fragmentOf(T, First);
  P.B = fragmentOf(T, Second.empty() ? First : Second);
  P.C = P.D = fragmentOf(T, Result);

  P.A.Registers = T.source(1);
  P.B.Registers = T.source(2);
  P.C.Registers = T.source(3, StringSwitch<Type>(Result)
                                  .Case("f64", Type::F64)
                                  .Case("f16", Type::F16x2)
                                  .Case("bf16", Type::BF16x2)
                                  .Default(Type::B32));
  P.D.Registers = T.destination(0);
  return P;
}

//===----------------------------------------------------------------------===//
// WMMA
//===----------------------------------------------------------------------===//

/// gfx11: a lane holds a whole line, and each 16 lanes hold all of A and B
/// again. The rows of D alternate between those groups of lanes.
static void layOutReplicated(Product &P, unsigned WaveSize, bool UpperHalves) {
  for (U8 Lane = 0; Lane < WaveSize; ++Lane)
    for (U8 K = 0; K < P.K; ++K)
      P.LinesOfA.push_back({Lane, K});
  unsigned Groups = WaveSize / 16;
  for (unsigned Row = 0; Row < 16; ++Row)
    for (unsigned Column = 0; Column < 16; ++Column) {
      unsigned FirstLane = Row % Groups * 16, Register = Row / Groups;
      Place At = {U8(FirstLane + Column),
                  U8(P.D.Bits == 16 ? 2 * Register + UpperHalves : Register)};
      P.Outputs.push_back({At, U16(FirstLane + Row), At.Lane});
    }
}

/// gfx12: two lanes share a line, and each 16 lanes hold eight rows of D.
static void layOutSplit(Product &P) {
  for (unsigned Line = 0; Line < 16; ++Line)
    for (unsigned K = 0; K < P.K; ++K)
      P.LinesOfA.push_back({U8(Line + K / (P.K / 2) * 16), U8(K % (P.K / 2))});
  for (U16 Row = 0; Row < 16; ++Row)
    for (U16 Column = 0; Column < 16; ++Column)
      P.Outputs.push_back(
          {{U8(Row / 8 * 16 + Column), U8(Row % 8)}, Row, Column});
}

static void translateWmma(Translator &T) {
  Product P = readProduct(T);
  unsigned Low = T.bits("neg_lo"), High = T.bits("neg_hi");
  if (P.A.Is == Element::Unsigned) {
    P.A.Is = Low & 1 ? Element::Signed : Element::Unsigned;
    P.B.Is = Low & 2 ? Element::Signed : Element::Unsigned;
    P.Clamp = T.has("clamp");
  } else {
    if ((Low ^ High) & 3)
      T.unsupported("with half of an operand negated");
    P.A.Negate = Low & 1;
    P.B.Negate = Low & 2;
    P.C.Negate = Low & 4;
    P.C.Absolute = High & 4;
  }
  if (!T.Model.isRdna4())
    layOutReplicated(P, T.WaveSize, T.bits("op_sel") & 4);
  else if (T.WaveSize == 32)
    layOutSplit(P);
  else
    T.unsupported("in a wave of 64");
  P.LinesOfB = P.LinesOfA;
  T.emit(multiplyMatrices).with(T.keep(std::move(P)));
}

//===----------------------------------------------------------------------===//
// MFMA
//===----------------------------------------------------------------------===//

/// The lane that stands in for `Lane` of B under a value of `blgp`.
static U8 permuteLaneOfB(unsigned Lane, unsigned Pattern) {
  switch (Pattern) {
  case 0:
    return Lane;
  case 1:
  case 2:
    return Lane % 32 + (Pattern - 1) * 32;
  case 3:
    return (Lane + 16) % 64;
  default:
    return Lane % 16 + (Pattern - 4) * 16;
  }
}

/// A lane holds a run of rows of one column. Runs fill the lanes, and then the
/// next registers.
static Place placeInResult(const Product &P, unsigned Block, unsigned Row,
                           unsigned Column) {
  bool IsDouble = P.D.Is == Element::F64;
  if (IsDouble && P.Blocks > 1)
    return {U8(Row * 16 + Block * 4 + Column), 0};
  unsigned Length = IsDouble ? 1 : 4, Abreast = MaxLanes / P.N;
  unsigned Run = (Block * P.M + Row) / Length;
  return {U8(Run % Abreast * P.N + Column),
          U8(Run / Abreast * Length + Row % Length)};
}

static void translateMfma(Translator &T) {
  Product P = readProduct(T);
  P.Blocks = T.operand(0).Dwords * 32 / P.D.Bits * MaxLanes / (P.M * P.N);
  unsigned Negated = T.bits("neg");
  P.A.Negate = Negated & 1;
  P.B.Negate = Negated & 2;
  P.C.Negate = Negated & 4;

  unsigned Lines = P.Blocks * P.M, PerLane = P.K * Lines / MaxLanes,
           Pattern = T.number("blgp");
  for (unsigned Line = 0; Line < Lines; ++Line)
    for (unsigned K = 0; K < P.K; ++K) {
      Place At = {U8(Line + K / PerLane * Lines), U8(K % PerLane)};
      P.LinesOfA.push_back(At);
      P.LinesOfB.push_back({permuteLaneOfB(At.Lane, Pattern), At.Item});
    }

  // Each group of 2^cbsz blocks takes A from its member abid.
  unsigned Group = 1 << T.number("cbsz"), Member = T.number("abid") % Group;
  if (Group > P.Blocks)
    return T.unsupported("with this 'cbsz'");
  for (unsigned Block = 0; Block < P.Blocks; ++Block)
    for (unsigned Row = 0; Row < P.M; ++Row)
      for (unsigned Column = 0; Column < P.N; ++Column)
        P.Outputs.push_back(
            {placeInResult(P, Block, Row, Column),
             U16((alignDown(Block, Group) + Member) * P.M + Row),
             U16(Block * P.N + Column)});
  T.emit(multiplyMatrices).with(T.keep(std::move(P)));
}

void addMatrixProducts(InstructionSet &Set) {
  Set.addFamily("v_wmma_", translateWmma);
  Set.addFamily("v_mfma_", translateMfma);
}

} // namespace warpwave::sim
