//===- VectorOp.cpp - Operand and result modifiers ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Instructions/VectorOp.h"

#include "llvm/ADT/StringSwitch.h"

using namespace llvm;

namespace warpwave::sim {

VectorOp VectorOp::reversed() const {
  VectorOp Op = *this;
  Op.Reversed = true;
  return Op;
}

VectorOp VectorOp::accumulating() const {
  VectorOp Op = *this;
  Op.Accumulates = true;
  return Op;
}

VectorOp VectorOp::intoExec() const {
  VectorOp Op = *this;
  Op.WritesExec = true;
  return Op;
}

VectorOp VectorOp::typed(Type NewResult, ArrayRef<Type> FirstSources) const {
  VectorOp Op = *this;
  Op.Result = NewResult;
  copy(FirstSources, Op.Sources.begin());
  return Op;
}

VectorOp VectorOp::half() const {
  VectorOp Op = typed(Result == Type::F32 ? Type::F16 : Result, {});
  replace(Op.Sources, Type::F32, Type::F16);
  return Op;
}

Location emitTemporary(Translator &T, Handler Run, ArrayRef<Location> Sources,
                       unsigned Dwords) {
  return T.emit(Run, T.vectorTemporary(Dwords), Sources).Dst;
}

void emitMove(Translator &T, Location To, Location From) {
  T.emit(OnLanes<identity<U32>>, To, From);
}

static constexpr Location ModeRegister = Location::scalar(slots::Mode);

//===----------------------------------------------------------------------===//
// Sources
//===----------------------------------------------------------------------===//

namespace {
/// The part of a dword that an SDWA selector names.
struct SubDword {
  unsigned Offset = 0, Width = 32;
};
} // namespace

static SubDword readSelector(Translator &T, StringRef Name) {
  StringRef Text = T.modifier(Name).value_or("DWORD");
  if (Text == "DWORD")
    return {};
  unsigned Width = Text.starts_with("BYTE") ? 8 : 16;
  return {Width * (Text.back() - '0'), Width};
}

static Location emitExtract(Translator &T, Location Value, SubDword Part,
                            bool SignExtend) {
  if (Part.Width == 32)
    return Value;
  return emitTemporary(
      T, SignExtend ? OnLanes<extractField<I32>> : OnLanes<extractField<U32>>,
      {Value, T.constant(Part.Offset), T.constant(Part.Width)});
}

/// The payload has the bits to clear and then the bits to flip.
static void changeBits(Wave &W, const Step &S) {
  auto [Clear, Flip] = S.payload<std::array<U32, 2>>();
  const Slot *In = W.slot(S.Src[0]);
  for (unsigned I = 0; I < W.Size / SlotLanes; ++I)
    W.slot(S.Dst)[I] = (In[S.Src[0].isVector() ? I : 0] & ~Clear) ^ Flip;
}

static Location emitSign(Translator &T, Location Value, const Operand &Op,
                         Type As) {
  if (!Op.Absolute && !Op.Negate)
    return Value;
  Location Out = T.vectorTemporary(1 + is64Bit(As));
  if (is64Bit(As))
    emitMove(T, Out, Value);
  U32 Sign = is16Bit(As) ? 0x8000 : 0x80000000;
  T.emit(changeBits, Out.dword(is64Bit(As)), Value.dword(is64Bit(As)))
      .with(std::array{Sign * Op.Absolute, Sign * Op.Negate});
  return Out;
}

static Location emitModifiers(Translator &T, Location Value, const Operand &Op,
                              Type As) {
  if (Op.High)
    Value = emitExtract(T, Value, {16, 16}, false);
  Value = emitSign(T, Value, Op, As);
  return As == Type::F16
             ? emitTemporary(T, OnLanes<fromHalf>, {Value, ModeRegister})
             : Value;
}

Location emitSource(Translator &T, const Operand &Op, Type As) {
  return emitModifiers(T, T.source(Op, As), Op, As);
}

/// The same for source `Index` of an instruction that may use DPP or SDWA.
static Location emitNumberedSource(Translator &T, const Operand &Op, Type As,
                                   unsigned Index) {
  Location Value = T.source(Op, As);
  if (Index == 0)
    Value = emitDpp(T, Value, 1 + is64Bit(As));
  if (Index < 2)
    Value =
        emitExtract(T, Value, readSelector(T, Index ? "src1_sel" : "src0_sel"),
                    Op.SignExtend);
  return emitModifiers(T, Value, Op, As);
}

//===----------------------------------------------------------------------===//
// Results
//===----------------------------------------------------------------------===//

static void runInWideMode(Wave &W, const Step &S) {
  auto Run = S.payload<Handler>();
  if (W.WideControl == W.SingleControl) [[likely]]
    return Run(W, S);
  HostModeScope Scope(W, W.WideControl);
  Run(W, S);
}

static void useWideMode(Step &S) {
  S.with(std::exchange(S.Run, runInWideMode));
}

static bool usesWideMode(Type T) {
  return T == Type::F16 || T == Type::F64 || T == Type::F16x2;
}

static U32 clampHalves(U32 A, FloatMode Mode) {
  auto Clamp = [&](U16 Half) {
    return toHalf(clampToUnit(widenHalf(Half), Mode), Mode);
  };
  return pack16(Clamp(A), Clamp(A >> 16));
}

/// Applies omod and clamp to a float in place.
static void emitFloatModifiers(Translator &T, Location Value, Type Of) {
  if (Of == Type::F16x2) {
    if (T.has("clamp"))
      T.emit(OnLanes<clampHalves>, Value, {Value, ModeRegister});
    return;
  }
  if (Of != Type::F16 && Of != Type::F32 && Of != Type::F64)
    return;
  bool IsDouble = Of == Type::F64;
  auto Apply = [&](Handler OnFloats, Handler OnDoubles, Location Second) {
    Step &S = T.emit(IsDouble ? OnDoubles : OnFloats, Value, {Value, Second});
    if (IsDouble)
      useWideMode(S);
  };
  if (double Factor = double(T.number("mul", 1)) / T.number("div", 1);
      Factor != 1) {
    Location Constant = T.source({Operand::Float, bit_cast<U64>(Factor)},
                                 IsDouble ? Type::F64 : Type::F32);
    Apply(OnLanes<multiplyFloat<float>>, OnLanes<multiplyFloat<double>>,
          Constant);
  }
  if (T.has("clamp"))
    Apply(OnLanes<clampToUnit<float>>, OnLanes<clampToUnit<double>>,
          ModeRegister);
}

Location VectorOp::compute(Translator &T, ArrayRef<Location> Inputs,
                           Location Flag) const {
  SmallVector<Location, 4> All;
  for (Type Source : sources())
    All.push_back(Source == Type::Mode     ? ModeRegister
                  : Source == Type::LaneId ? Location::laneIds()
                                           : Inputs.consume_front());

  Location Value = T.vectorTemporary(1 + is64Bit(Result));
  Handler Plain =
      WithoutFlag && Flag.Index == slots::Discard ? WithoutFlag : Run;
  Step &S = T.emit(Saturated && T.has("clamp") ? Saturated : Plain, Value, All);
  S.Flag = Flag;
  if (usesWideMode(Result) || is_contained(sources(), Type::F64))
    useWideMode(S);

  emitFloatModifiers(T, Value, Result);
  if (Result == Type::F16)
    useWideMode(T.emit(OnLanes<toHalf>, Value, {Value, ModeRegister}));
  return Value;
}

static U32 insertField(U32 Old, U32 Value, U32 Offset, U32 Width) {
  U32 Mask = bitMask<U32>(Width, Offset);
  return (Old & ~Mask) | (shiftLeft(Value, Offset) & Mask);
}

void emitHalfWrite(Translator &T, const Operand &Dst, Location Value) {
  Location Register = T.destination(Dst);
  T.emit(OnLanes<insertField>, Register,
         {Register, Value, T.constant(16 * Dst.High), T.constant(16)});
}

static void emitSdwaWrite(Translator &T, Location Register, Location Value,
                          SubDword Part) {
  StringRef Unused = T.modifier("dst_unused").value_or("");
  Location Offset = T.constant(Part.Offset);
  if (Unused == "UNUSED_PRESERVE")
    T.emit(OnLanes<insertField>, Register,
           {Register, Value, Offset, T.constant(Part.Width)});
  else
    T.emit(OnLanes<shiftLeft<U32>>, Register,
           {emitExtract(T, Value, {0, Part.Width}, Unused == "UNUSED_SEXT"),
            Offset});
}

/// gfx9 clears the upper half, but for the instructions that it gave op_sel.
/// LLVM counts on its clearing after min3, max3 and med3 of halves too.
static bool keepsOtherHalf(Translator &T, const Operand &Dst) {
  StringRef Name = T.mnemonic();
  if (!T.Model.isCdna() || Dst.High || Name == "v_add_i16" ||
      Name == "v_sub_i16")
    return true;
  bool IsVop2 = Name == "v_madak_f16" || Name == "v_madmk_f16";
  return T.numOperands() == 4 && !IsVop2 && !Name.contains("legacy") &&
         !Name.ends_with("3_f16");
}

/// `Value` is what the last step wrote.
static void emitResult(Translator &T, const Operand &Dst, Location Value,
                       Type Of) {
  bool IsSdwa = T.has("dst_unused");
  if (SubDword Part = readSelector(T, "dst_sel"); Part.Width < 32)
    emitSdwaWrite(T, T.destination(Dst), Value, Part);
  else if (is16Bit(Of) && !IsSdwa && keepsOtherHalf(T, Dst))
    emitHalfWrite(T, Dst, Value);
  else
    T.lastStep().Dst = T.destination(Dst);
}

//===----------------------------------------------------------------------===//
// Whole instructions
//===----------------------------------------------------------------------===//

/// The types of the sources that operands give, in the order of the text.
static SmallVector<Type, 4> operandTypes(const VectorOp &Op) {
  SmallVector<Type, 4> Types(make_filter_range(Op.sources(), [](Type T) {
    return T != Type::Mode && T != Type::LaneId;
  }));
  if (Op.Reversed)
    std::swap(Types[0], Types[1]);
  return Types;
}

static void copyMask(Wave &W, const Step &S) {
  W.writeMask(S.Dst, W.readMask(S.Src[0]));
}

void VectorOp::operator()(Translator &T) const {
  unsigned Next = 0;
  Operand Dst, Flag = T.exec();
  if (Result != Type::Flag)
    Dst = T.operand(Next++);
  // Only gfx9 writes a comparison to a register as well as to EXEC.
  if (WritesFlag && (!WritesExec || T.Model.isCdna()))
    Flag = T.operand(Next++);

  // The last entry of op_sel is the destination's, if there is one.
  SmallVector<unsigned, 8> High = T.list("op_sel");
  if (!High.empty() && is16Bit(Result))
    Dst.High |= High.pop_back_val();

  SmallVector<Location, 4> Inputs;
  for (auto [I, As] : enumerate(operandTypes(*this))) {
    bool IsImplicit =
        Next == T.numOperands() && (Accumulates || As == Type::Flag);
    Operand Op = !IsImplicit ? T.operand(Next++) : Accumulates ? Dst : T.vcc();
    Op.High |= !IsImplicit && is16Bit(As) && I < High.size() && High[I];
    Inputs.push_back(emitNumberedSource(T, Op, As, I));
  }
  if (Reversed)
    std::swap(Inputs[0], Inputs[1]);

  Location FlagRegister = WritesFlag ? T.destination(Flag) : Location();
  Location Value = compute(T, Inputs, FlagRegister);
  if (Result != Type::Flag)
    emitResult(T, Dst, Value, Result);
  if (WritesExec && T.Model.isCdna())
    T.emit(copyMask, T.destination(T.exec()), FlagRegister);
}

static void activateLaneZero(Wave &W, const Step &) { W.activate(1); }
static void readLaneZero(Wave &W, const Step &S) {
  W.writeScalar(S.Dst, W.read(S.Src[0]));
}

Meaning VectorOp::scalar() const {
  return [Op = *this](Translator &T) {
    T.emit(activateLaneZero);
    T.changesActiveLanes();
    bool Compares = Op.Result == Type::Flag;
    unsigned Next = !Compares;
    SmallVector<Location, 4> Inputs;
    for (Type As : operandTypes(Op))
      Inputs.push_back(emitSource(
          T, T.operand(Op.Accumulates && Next == T.numOperands() ? 0 : Next++),
          As));
    Location Flag = T.scalarTemporary(2);
    Location Value = Op.compute(T, Inputs, Flag);
    T.emit(readLaneZero,
           Compares ? Location::scalar(slots::Scc) : T.destination(0),
           Compares ? Flag : Value);
  };
}

} // namespace warpwave::sim
