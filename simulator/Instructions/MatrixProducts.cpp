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
#include "Instructions/Lanes.h"

#include "llvm/ADT/StringSwitch.h"

using namespace llvm;

namespace warpwave::sim {
namespace {

enum class Element : U8 { F64, F32, XF32, F16, BF16, Float8, Signed, Unsigned };

/// Where an element of a matrix is.
struct Place {
  U8 Lane, Item;

  /// In an unpacked fragment.
  unsigned index() const { return Item * MaxLanes + Lane; }
};

/// A matrix operand. Each lane holds a few items, packed into its registers.
/// Unpacked, it is an array of doubles.
struct Fragment {
  Location Registers;
  Element Is;
  unsigned Bits;
  Float8Format Format{};
  bool Negate = false, Absolute = false;
  /// A bit for each item that the product uses.
  U64 Items = 0;

  void unpack(Wave &W, double *To) const;
  void pack(Wave &W, const double *From, bool Clamp) const;
};

/// In every layout, aligned runs of this many lanes hold neighbouring columns.
constexpr unsigned RunLanes = 4;
using Run [[gnu::may_alias]] =
    double __attribute__((ext_vector_type(RunLanes)));

/// Several independent products, called blocks, of the same shape.
struct Product {
  unsigned M, N, K, Blocks = 1;
  Fragment A, B, C, D;
  bool Clamp = false;
  /// MFMA's `blgp`.
  unsigned PatternOfB = 0;

  /// The K elements of a row of A or of a column of B are a line. This has
  /// their indices in the line that starts at lane 0.
  SmallVector<unsigned, 0> Line;
  /// A run of results, and the lanes where the lines for its first start.
  struct Output {
    unsigned Index, LaneOfA, LaneOfB;
  };
  SmallVector<Output, 0> Outputs;

  void extendLine(Place At) {
    Line.push_back(At.index());
    B.Items = A.Items |= 1ull << At.Item;
  }
  void addOutput(Place At, unsigned LaneOfA, unsigned LaneOfB) {
    if (At.Lane % RunLanes == 0)
      Outputs.push_back({At.index(), LaneOfA, LaneOfB});
    C.Items = D.Items |= 1ull << At.Item;
  }
};

/// The largest operands have 16 items in, and 32 items out.
constexpr unsigned MaxInputs = 16 * MaxLanes, MaxOutputs = 32 * MaxLanes;

} // namespace

/// `Decode` gets the registers' contents, with the item in the low bits.
template <typename Raw, typename Fn>
static void unpackWith(Wave &W, const Fragment &F, double *To, Fn Decode) {
  unsigned Size = W.Size;
  for (unsigned Item : SetBits{F.Items}) {
    // A constant stands for every item.
    unsigned Offset = F.Registers.isVector() ? Item * F.Bits : 0;
    Location In = F.Registers.dword(Offset / 32);
    double *Out = To + Item * MaxLanes;
    for (unsigned Lane = 0; Lane < Size; Lane += SlotLanes) {
      auto Low = bit_cast<SlotOf<U32>>(W.readSlot(In, Lane / SlotLanes) >>
                                       Offset % 32),
           High = bit_cast<SlotOf<U32>>(
               W.readSlot(In.dword(sizeof(Raw) == 8), Lane / SlotLanes));
#pragma clang loop vectorize_width(SlotLanes) unroll(disable)
      for (size_t I = 0; I < SlotLanes; ++I)
        Out[Lane + I] = Decode(Raw(Make_64(High[I], Low[I])));
    }
    if (F.Absolute || F.Negate)
      for (double &Value : MutableArrayRef(Out, Size))
        Value = (F.Absolute ? std::fabs(Value) : Value) * (F.Negate ? -1 : 1);
  }
}

void Fragment::unpack(Wave &W, double *To) const {
  auto With = [&](auto Decode) { unpackWith<U32>(W, *this, To, Decode); };
  U32 Spare = 32 - Bits;
  switch (Is) {
  case Element::F64:
    return unpackWith<U64>(W, *this, To,
                           [](U64 X) { return bit_cast<double>(X); });
  case Element::F32:
    return With([](U32 X) { return bit_cast<float>(X); });
  case Element::XF32:
    return With([](U32 X) { return bit_cast<float>(X & ~0x1fffu); });
  case Element::F16:
    return With([](U32 X) { return widenHalf(X); });
  case Element::BF16:
    return With([](U32 X) { return widenBFloat(X); });
  case Element::Float8:
    return With([&](U32 X) { return fromFloat8(X, Format); });
  case Element::Signed:
    return With([=](U32 X) { return I32(X << Spare) >> Spare; });
  case Element::Unsigned:
    return With([=](U32 X) { return I32(X << Spare >> Spare); });
  }
}

template <typename Fn>
static void packWith(Wave &W, const Fragment &F, const double *From,
                     Fn Encode) {
  size_t Size = W.Size;
  for (unsigned Item : SetBits{F.Items}) {
    U32 *Out = W.lanes(F.Registers.dword(Item * F.Bits / 32));
    for (size_t Lane = 0; Lane < Size; ++Lane) {
      auto Raw = Encode(From[Item * MaxLanes + Lane]);
      if constexpr (sizeof(Raw) == 2)
        Out[Lane] =
            Item % 2 ? pack16(Out[Lane], Raw) : pack16(Raw, Out[Lane] >> 16);
      else
        Out[Lane] = Raw;
      if constexpr (sizeof(Raw) == 8)
        Out[Size + Lane] = Raw >> 32;
    }
  }
}

void Fragment::pack(Wave &W, const double *From, bool Clamp) const {
  auto With = [&](auto Encode) { packWith(W, *this, From, Encode); };
  if (Is == Element::F64)
    With([](double X) { return bit_cast<U64>(X); });
  else if (Is == Element::F32)
    With([](double X) { return bit_cast<U32>(float(X)); });
  else if (Is == Element::F16)
    With([](double X) { return bit_cast<U16>(_Float16(roundToOdd(X))); });
  else if (Is == Element::BF16)
    With([](double X) { return toBFloat(roundToOdd(X)); });
  else
    With([=](double X) { return Clamp ? saturate<I32>(I64(X)) : I32(I64(X)); });
}

/// The lane that stands in for `Lane` of B under a value of `blgp`.
static unsigned permuteLaneOfB(unsigned Lane, unsigned Pattern) {
  if (Pattern < 3)
    return Lane % 32 + (Pattern - 1) * 32;
  return Pattern == 3 ? (Lane + 16) % 64 : Lane % 16 + (Pattern - 4) * 16;
}

static void permuteB(const Product &P, double *B) {
  for (unsigned Item : SetBits{P.B.Items}) {
    double *Lanes = B + Item * MaxLanes, Old[MaxLanes];
    std::copy_n(Lanes, MaxLanes, Old);
    for (unsigned Lane = 0; Lane < MaxLanes; ++Lane)
      Lanes[Lane] = Old[permuteLaneOfB(Lane, P.PatternOfB)];
  }
}

[[gnu::noinline]] static void multiplyFragments(Wave &W, const Product &P) {
  alignas(Run) double A[MaxInputs], B[MaxInputs], Sums[MaxOutputs];
  P.A.unpack(W, A);
  P.B.unpack(W, B);
  P.C.unpack(W, Sums);
  if (P.PatternOfB)
    permuteB(P, B);
  auto RunAt = [](double *First) -> Run & {
    return *reinterpret_cast<Run *>(First);
  };
  // Several sums at once hide the latency of the host's multiply-add.
  constexpr unsigned Abreast = 4;
  for (ArrayRef Out = P.Outputs; !Out.empty(); Out = Out.drop_front(Abreast)) {
    Run Sum[Abreast];
    for (unsigned I = 0; I < Abreast; ++I)
      Sum[I] = RunAt(Sums + Out[I].Index);
    for (size_t K : P.Line)
#pragma unroll
      for (unsigned I = 0; I < Abreast; ++I)
        Sum[I] =
            __builtin_elementwise_fma(Run((A + Out[I].LaneOfA)[K]),
                                      RunAt(B + Out[I].LaneOfB + K), Sum[I]);
    for (unsigned I = 0; I < Abreast; ++I)
      RunAt(Sums + Out[I].Index) = Sum[I];
  }
  P.D.pack(W, Sums, P.Clamp);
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
  for (U8 K = 0; K < P.K; ++K)
    P.extendLine({0, K});
  unsigned Groups = WaveSize / 16;
  for (unsigned Row = 0; Row < 16; ++Row)
    for (unsigned Column = 0; Column < 16; ++Column) {
      unsigned FirstLane = Row % Groups * 16, Register = Row / Groups;
      Place At = {U8(FirstLane + Column),
                  U8(P.D.Bits == 16 ? 2 * Register + UpperHalves : Register)};
      P.addOutput(At, FirstLane + Row, At.Lane);
    }
}

/// gfx12: two lanes share a line, and each 16 lanes hold eight rows of D.
static void layOutSplit(Product &P) {
  for (unsigned K = 0; K < P.K; ++K)
    P.extendLine({U8(K / (P.K / 2) * 16), U8(K % (P.K / 2))});
  for (unsigned Row = 0; Row < 16; ++Row)
    for (unsigned Column = 0; Column < 16; ++Column)
      P.addOutput({U8(Row / 8 * 16 + Column), U8(Row % 8)}, Row, Column);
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
  T.emit(multiplyMatrices).with(T.keep(std::move(P)));
}

//===----------------------------------------------------------------------===//
// MFMA
//===----------------------------------------------------------------------===//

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

  P.PatternOfB = T.number("blgp");
  unsigned Lines = P.Blocks * P.M, PerLane = P.K * Lines / MaxLanes;
  for (unsigned K = 0; K < P.K; ++K)
    P.extendLine({U8(K / PerLane * Lines), U8(K % PerLane)});

  // Each group of 2^cbsz blocks takes A from its member abid.
  unsigned Group = 1 << T.number("cbsz"), Member = T.number("abid") % Group;
  if (Group > P.Blocks)
    return T.unsupported("with this 'cbsz'");
  for (unsigned Block = 0; Block < P.Blocks; ++Block)
    for (unsigned Row = 0; Row < P.M; ++Row)
      for (unsigned Column = 0; Column < P.N; ++Column)
        P.addOutput(placeInResult(P, Block, Row, Column),
                    (alignDown(Block, Group) + Member) * P.M + Row,
                    Block * P.N + Column);
  T.emit(multiplyMatrices).with(T.keep(std::move(P)));
}

void addMatrixProducts(InstructionSet &Set) {
  Set.addFamily("v_wmma_", translateWmma);
  Set.addFamily("v_mfma_", translateMfma);
}

} // namespace warpwave::sim
