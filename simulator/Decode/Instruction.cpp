//===- Instruction.cpp - An instruction, parsed from its text -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Decode/Instruction.h"

#include "Machine/Wave.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;

namespace warpwave::sim {

/// Removes `Open` and `Close` from around `Text`, if it has both.
static bool unwrap(StringRef &Text, StringRef Open, StringRef Close) {
  StringRef Inner = Text;
  if (!Inner.consume_front(Open) || !Inner.consume_back(Close))
    return false;
  Text = Inner;
  return true;
}

/// Takes the next word, which ends at a comma or space outside brackets.
static StringRef takeWord(StringRef &Text) {
  Text = Text.ltrim(", \t");
  int Depth = 0;
  StringRef Word = Text.take_until([&](char C) {
    Depth += (C == '(' || C == '[') - (C == ')' || C == ']');
    return !Depth && (C == ',' || isSpace(C));
  });
  Text = Text.drop_front(Word.size());
  return Word;
}

static std::optional<Operand> parseNamed(StringRef Word) {
  auto Aperture = [](uint32_t High, uint32_t Low) {
    return Operand{Operand::Integer, Make_64(High, Low)};
  };
  if (auto Fixed =
          StringSwitch<std::optional<Operand>>(Word)
              .Cases({"off", "null"}, Operand())
              .Case("m0", Operand{Operand::Scalar, slots::M0})
              .Case("src_scc", Operand{Operand::Scalar, slots::Scc})
              .Case("src_shared_base", Aperture(SharedAperture, 0))
              .Case("src_shared_limit", Aperture(SharedAperture, UINT32_MAX))
              .Case("src_private_base", Aperture(PrivateAperture, 0))
              .Case("src_private_limit", Aperture(PrivateAperture, UINT32_MAX))
              .Default(std::nullopt))
    return Fixed;

  bool High = Word.consume_back("_hi");
  bool Single = High || Word.consume_back("_lo");
  unsigned Pair = StringSwitch<unsigned>(Word)
                      .Case("vcc", slots::Vcc)
                      .Case("exec", slots::Exec)
                      .Case("flat_scratch", slots::FlatScratch)
                      .Case("xnack_mask", slots::XnackMask)
                      .Default(0);
  if (!Pair)
    return std::nullopt;
  return Operand{Operand::Scalar, Pair + High, Single ? 1u : 2u};
}

/// Parses the likes of `s3`, `v[4:7]` and `v1.h`.
static std::optional<Operand> parseRegister(StringRef Word) {
  Operand Op;
  if (Word.consume_front("v"))
    Op = {Operand::Vector, 0};
  else if (Word.consume_front("a"))
    Op = {Operand::Vector, slots::NumVgprs};
  else if (Word.consume_front("s"))
    Op = {Operand::Scalar, 0};
  else if (Word.consume_front("ttmp"))
    Op = {Operand::Scalar, slots::Ttmp};
  else
    return std::nullopt;

  Op.High = Word.consume_back(".h");
  Word.consume_back(".l");
  unwrap(Word, "[", "]");
  auto [FirstText, LastText] = Word.split(':');
  unsigned First, Last;
  if (!to_integer(FirstText, First, 10) ||
      !to_integer(LastText.empty() ? FirstText : LastText, Last, 10))
    return std::nullopt;
  Op.Value += First;
  Op.Dwords = Last - First + 1;
  return Op;
}

/// LLVM prints inline constants in decimal, and literals in hexadecimal.
static std::optional<Operand> parseNumber(StringRef Word) {
  unwrap(Word, "lit(", ")");
  if (int64_t Value; to_integer(Word, Value))
    return Operand{Word.contains('x') ? Operand::Literal : Operand::Integer,
                   uint64_t(Value)};
  if (double Value; Word.contains('.') && !Word.getAsDouble(Value))
    return Operand{Operand::Float, bit_cast<uint64_t>(Value)};
  return std::nullopt;
}

static std::optional<Operand> parseOperand(StringRef Word) {
  if (auto Number = parseNumber(Word))
    return Number;
  bool Negate = Word.consume_front("-") || unwrap(Word, "neg(", ")");
  bool Absolute = unwrap(Word, "|", "|");
  bool SignExtend = unwrap(Word, "sext(", ")");
  for (auto Parse : {parseRegister, parseNamed, parseNumber})
    if (std::optional<Operand> Op = Parse(Word)) {
      Op->Negate = Negate;
      Op->Absolute = Absolute;
      Op->SignExtend = SignExtend;
      return Op;
    }
  return std::nullopt;
}

static Modifier parseModifier(StringRef Word) {
  StringRef Name = Word.take_front(Word.find_first_of(":("));
  StringRef Value = Word.drop_front(Name.size());
  if (!unwrap(Value, "(", ")") && !unwrap(Value, ":[", "]"))
    Value.consume_front(":");
  return {Name, Value};
}

static void parseWords(StringRef Text, Instruction &Inst) {
  for (StringRef Word; !(Word = takeWord(Text)).empty();) {
    if (unwrap(Word, "[", "]"))
      parseWords(Word, Inst);
    else if (std::optional<Operand> Op = parseOperand(Word))
      Inst.Operands.push_back(*Op);
    else
      Inst.Modifiers.push_back(parseModifier(Word));
  }
}

Instruction Instruction::parse(StringRef Text) {
  Instruction Inst;
  Inst.Mnemonic = takeWord(Text);
  for (StringRef Suffix : {"_dpp", "_sdwa", "_e32", "_e64"})
    Inst.Mnemonic.consume_back(Suffix);
  parseWords(Text, Inst);
  return Inst;
}

} // namespace warpwave::sim
