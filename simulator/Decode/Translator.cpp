//===- Translator.cpp - Turns instructions into steps ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Decode/Translator.h"

#include "Decode/Disassembler.h"
#include "Instructions/InstructionSet.h"
#include "Instructions/VectorOp.h"
#include "Machine/Workgroup.h"
#include "llvm/Support/Endian.h"

using namespace llvm;

namespace warpwave::sim {

/// Bounds a time slice, and the work lost on code that never runs.
constexpr unsigned MaxBlockInstructions = 256;

static void fail(Wave &W, const Step &S) {
  W.fail(S, *S.payload<const Failure *>());
}

template <typename T> static void setConstant(Wave &W, const Step &S) {
  W.writeScalar(S.Dst, S.payload<T>());
}

static void activateExec(Wave &W, const Step &) { W.activateExec(); }

static void countInstruction(Wave &W, const Step &S) {
  auto Class = S.payload<InstructionClass>();
  ++W.Group->Counts.Instructions[unsigned(Class)];
  if (Class >= InstructionClass::VectorAlu)
    W.Group->Counts.ActiveLanes += std::popcount(W.Active);
}

Block failingBlock(uint64_t Address, Failure What) {
  auto Kept = std::make_shared<Failure>(std::move(What));
  return {{Step{fail}.with(Kept.get())}, {{Address, 0}}, Address, 0, {Kept}};
}

Block Translator::translate(ArrayRef<uint8_t> Code) {
  uint64_t Begin = Result.EndAddress = toAddress(Code.data());
  auto IsFull = [&] {
    return Result.Instructions.size() >= MaxBlockInstructions &&
           !Indexed.Source && !Indexed.Destination;
  };
  while (!EndsBlock && !IsFull() && Result.EndAddress - Begin < Code.size())
    translateOne(Code.drop_front(Result.EndAddress - Begin));
  return std::move(Result);
}

void Translator::translateOne(ArrayRef<uint8_t> Code) {
  Result.Instructions.push_back(
      {Result.EndAddress, unsigned(Result.Steps.size())});
  NumVectorTemps = NumScalarTemps = 0;
  Encoding = Code.size() >= 4 ? support::endian::read32le(Code.data()) : 0;

  if (auto Decoded = Disassembler::get(Model, WaveSize).disassemble(Code)) {
    Result.EndAddress += Decoded->Bytes;
    if (CollectStatistics)
      emit(countInstruction).with(classify(Decoded->Text));
    if (auto [First, Second] = StringRef(Decoded->Text).split(" :: ");
        Second.empty())
      applyMeaning(Instruction::parse(First));
    else
      translatePair(First, Second);
  } else {
    Problem =
        formatv("{0:x8} is not an instruction of {1}", Encoding, Model.Name);
  }

  if (Problem.empty()) {
    if (std::exchange(RestoresActiveLanes, false))
      emit(activateExec);
    return;
  }
  Result.Steps.resize(Result.Instructions.back().FirstStep);
  Result.Instructions.back().Effects = {};
  emit(fail).with(keep(Failure{Failure::IllegalInstruction, Problem}));
  endsBlock();
}

/// The two halves of a dual-issue pair both read before either writes.
void Translator::translatePair(StringRef First, StringRef Second) {
  // Each half means what it does without "dual_" in its name.
  std::string Texts[] = {"v_" + First.drop_front(7).str(),
                         "v_" + Second.drop_front(7).str()};
  Instruction X = Instruction::parse(Texts[0]),
              Y = Instruction::parse(Texts[1]);
  auto Feeds = [](const Instruction &Writer, const Instruction &Reader) {
    return any_of(Reader.Operands, [&](const Operand &Op) {
      return Op.Is == Operand::Vector && Op.Value == Writer.Operands[0].Value;
    });
  };
  if (Feeds(X, Y))
    std::swap(X, Y);
  if (!Feeds(X, Y)) {
    applyMeaning(X);
    return applyMeaning(Y);
  }

  // Each feeds the other: hold back the first result.
  Location Register = destination(X.Operands[0]), Held = vectorTemporary();
  applyMeaning(X);
  lastStep().Dst = Held;
  applyMeaning(Y);
  emitMove(*this, Register, Held);
}

void Translator::applyMeaning(Instruction Parsed) {
  Inst = std::move(Parsed);
  AskedModifiers = 0;
  const Meaning *Found = InstructionSet::get().find(Inst.Mnemonic);
  if (!Found) {
    Problem = formatv("the instruction {0} is not simulated", Inst.Mnemonic);
    return;
  }
  if ((Indexed.Source || Indexed.Destination) &&
      Inst.Mnemonic.starts_with("v_") && Inst.Mnemonic != "v_mov_b32")
    unsupported("with indexed registers");
  (*Found)(*this);
  for (auto [I, M] : enumerate(Inst.Modifiers))
    if (!(AskedModifiers >> I & 1))
      unsupported("with '" + M.Name + "'");
}

void Translator::unsupported(const Twine &Why) {
  if (Problem.empty())
    Problem =
        ("the instruction " + Inst.Mnemonic + " is not simulated " + Why).str();
}

Operand Translator::operand(unsigned Index) {
  if (Index < Inst.Operands.size())
    return Inst.Operands[Index];
  unsupported("with these operands");
  return {};
}

std::optional<StringRef> Translator::modifier(StringRef Name) {
  for (auto [I, M] : enumerate(Inst.Modifiers))
    if (M.Name == Name) {
      AskedModifiers |= 1ull << I;
      return M.Value;
    }
  return std::nullopt;
}

int64_t Translator::number(StringRef Name, int64_t Default) {
  if (std::optional<StringRef> Text = modifier(Name);
      Text && !to_integer(*Text, Default))
    unsupported("with this '" + Name + "'");
  return Default;
}

SmallVector<unsigned, 8> Translator::list(StringRef Name) {
  SmallVector<unsigned, 8> Entries;
  if (std::optional<StringRef> Text = modifier(Name))
    for (StringRef Entry : split(*Text, ','))
      if (!to_integer(Entry.trim(), Entries.emplace_back()))
        unsupported("with this '" + Name + "'");
  return Entries;
}

unsigned Translator::bits(StringRef Name, unsigned Default) {
  for (auto [I, Entry] : enumerate(list(Name)))
    Default = (Default & ~(1 << I)) | Entry << I;
  return Default;
}

static RegisterRange rangeOf(const Operand &Op, Type As) {
  if (!Op.isRegister())
    return {};
  uint16_t Begin =
      2 *
      (Op.Value + (Op.Is == Operand::Vector ? RegisterRange::FirstVector : 0));
  if (is16Bit(As))
    return {uint16_t(Begin + Op.High), uint16_t(Begin + Op.High + 1)};
  return {Begin, uint16_t(Begin + 2 * Op.Dwords)};
}

/// The bits of an inline float.
static uint64_t floatBits(double Value, Type As) {
  if (is64Bit(As))
    // The hardware's 1/(2 pi) is one below the nearest double.
    return Value > 0.1 && Value < 0.2 ? 0x3fc45f306dc9c882
                                      : bit_cast<uint64_t>(Value);
  if (As == Type::F16 || As == Type::F16x2)
    return bit_cast<uint16_t>(_Float16(float(Value)));
  return bit_cast<uint32_t>(float(Value)) >> (As == Type::BF16x2 ? 16 : 0);
}

Location Translator::locate(const Operand &Op) {
  if (Op.Is == Operand::Scalar)
    return Location::scalar(Op.Value);
  if (Op.Value < slots::NumVgprs)
    Result.NumVgprs = std::max<unsigned>(Result.NumVgprs, Op.Value + Op.Dwords);
  return Location::vgpr(Op.Value, WaveSize);
}

Location Translator::source(const Operand &Op, Type As) {
  bool Wide = is64Bit(As) || As == Type::Flag;
  switch (Op.Is) {
  case Operand::Scalar:
  case Operand::Vector:
    Result.Instructions.back().Effects.Reads.push_back(rangeOf(Op, As));
    return locate(Op);
  case Operand::None:
  case Operand::Integer:
    return constant(Op.Value, Wide);
  case Operand::Literal:
    if (As == Type::F64)
      return constant(Hi_32(Op.Value) ? Op.Value : Op.Value << 32, Wide);
    return constant(As == Type::I64 ? SignExtend64<32>(Op.Value) : Op.Value,
                    Wide);
  case Operand::Float:
    return constant(floatBits(bit_cast<double>(Op.Value), As), Wide);
  }
  llvm_unreachable("unknown kind of operand");
}

Location Translator::destination(const Operand &Op) {
  if (Op.Is == Operand::None)
    return Location::scalar(slots::Discard);
  if (!Op.isRegister()) {
    unsupported("with this destination");
    return {};
  }
  if (Op.Is == Operand::Scalar && Op.Value + Op.Dwords > slots::Exec)
    changesActiveLanes();
  if (Op.Is == Operand::Vector && LastLdsAccess &&
      LastLdsAccess->Vgpr - Op.Value < Op.Dwords)
    LastLdsAccess.reset();
  return locate(Op);
}

Location Translator::constant(uint64_t Value, bool Is64Bit) {
  int64_t Signed = Is64Bit ? int64_t(Value) : int32_t(Value);
  if (Signed >= slots::MinConstant && Signed <= slots::MaxConstant)
    // The next dword is the slot of 0 or of -1.
    return {uint16_t(slots::Zero + Signed), 0,
            int8_t(Is64Bit ? -(Signed < 0) - Signed : 0)};
  Location Temporary = scalarTemporary(1 + Is64Bit);
  emit(Is64Bit ? setConstant<uint64_t> : setConstant<uint32_t>, Temporary)
      .with(Value);
  Temporary.Next = Is64Bit;
  return Temporary;
}

Location Translator::vectorTemporary(unsigned Dwords) {
  NumVectorTemps += Dwords;
  if (NumVectorTemps > slots::NumVectorTemps)
    unsupported("with so many modifiers");
  return Location::temporary(NumVectorTemps - Dwords, WaveSize);
}

Location Translator::scalarTemporary(unsigned Dwords) {
  NumScalarTemps += Dwords;
  if (NumScalarTemps > slots::NumScalarTemps)
    unsupported("with so many constants");
  return Location::scalar(slots::ScalarTemps + NumScalarTemps - Dwords);
}

Step &Translator::emit(Handler Run, Location Dst, ArrayRef<Location> Sources) {
  Step &S = Result.Steps.emplace_back(Run, Dst);
  copy(Sources, S.Src.begin());
  return S;
}

void Translator::raises(CounterSet Counters, const Operand &Filled, Type As) {
  CounterEffects &Effects = Result.Instructions.back().Effects;
  Effects.Raises = Counters;
  Effects.Result = rangeOf(Filled, As);
}

void Translator::waitsFor(Counter C, unsigned Level) {
  Result.Instructions.back().Effects.Waits[C] =
      std::min<unsigned>(Level, CounterEffects::NoWait);
}

} // namespace warpwave::sim
