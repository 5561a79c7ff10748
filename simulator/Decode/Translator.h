//===- Translator.h - Turns instructions into steps -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_SIMULATOR_DECODE_TRANSLATOR_H
#define WARPWAVE_SIMULATOR_DECODE_TRANSLATOR_H

#include "Decode/Block.h"
#include "Decode/Instruction.h"
#include "Machine/Chip.h"
#include "Machine/Wave.h"

namespace warpwave::sim {

/// How an instruction reads an operand. That decides what a constant stands
/// for, and what the modifiers do.
enum class Type : uint8_t {
  B16,
  B32,
  B64,
  /// Unlike `B64`, sign-extends a literal.
  I64,
  F16,
  F32,
  F64,
  /// Two 16-bit floats, taken as a dword.
  F16x2,
  BF16x2,
  /// A bit for each lane, or SCC.
  Flag,
  /// Supplied by the wave rather than by an operand.
  Mode,
  LaneId,
};

constexpr bool is16Bit(Type T) { return T == Type::B16 || T == Type::F16; }
constexpr bool is64Bit(Type T) {
  return T == Type::B64 || T == Type::I64 || T == Type::F64;
}

/// A block that stops any wave that enters it.
Block failingBlock(uint64_t Address, Failure What);

/// Translates one basic block. An instruction's meaning (see InstructionSet.h)
/// uses it to read the instruction and to emit steps.
class Translator {
public:
  Translator(const Chip &Model, unsigned WaveSize, bool CollectStatistics)
      : Model(Model), WaveSize(WaveSize), CollectStatistics(CollectStatistics) {
  }

  /// `Code` must lie where it is to run.
  Block translate(ArrayRef<uint8_t> Code);

  /// Whether all instructions of the block were translated.
  bool succeeded() const { return Problem.empty(); }

  const Chip &Model;
  const unsigned WaveSize;
  const bool CollectStatistics;

  /// \name The current instruction
  /// A modifier that its meaning never asks about makes it unsupported.
  /// @{
  StringRef mnemonic() const { return Inst.Mnemonic; }
  unsigned numOperands() const { return Inst.Operands.size(); }
  Operand operand(unsigned Index);
  std::optional<StringRef> modifier(StringRef Name);
  bool has(StringRef Name) { return modifier(Name).has_value(); }
  void ignoreModifiers() { AskedModifiers = ~0ull; }
  int64_t number(StringRef Name, int64_t Default = 0);
  /// The entries of a modifier such as `op_sel:[0,1]`; none if it is absent.
  SmallVector<unsigned, 8> list(StringRef Name);
  /// The same with a bit for each entry.
  unsigned bits(StringRef Name, unsigned Default = 0);
  /// The low bits of the encoding, for fields that LLVM prints symbolically.
  uint16_t immediate16() const { return Encoding; }
  uint64_t nextAddress() const { return Result.EndAddress; }
  /// @}

  /// \name Registers
  /// @{
  /// Where to read `Op`, before any modifier.
  Location source(const Operand &Op, Type As = Type::B32);
  Location source(unsigned Index, Type As = Type::B32) {
    return source(operand(Index), As);
  }
  Location destination(const Operand &Op);
  Location destination(unsigned Index) { return destination(operand(Index)); }
  Location constant(uint64_t Value, bool Is64Bit = false);
  /// Temporaries last until the end of the instruction.
  Location vectorTemporary(unsigned Dwords = 1);
  Location scalarTemporary(unsigned Dwords = 1);
  Operand exec() const { return {Operand::Scalar, slots::Exec, WaveSize / 32}; }
  Operand vcc() const { return {Operand::Scalar, slots::Vcc, WaveSize / 32}; }
  /// @}

  /// \name Output
  /// @{
  Step &emit(Handler Run, Location Dst = {}, ArrayRef<Location> Sources = {});
  Step &lastStep() { return Result.Steps.back(); }
  /// Keeps a payload that is too large for a step.
  template <typename T> const T *keep(T Value) {
    auto Kept = std::make_shared<T>(std::move(Value));
    Result.Payloads.push_back(Kept);
    return Kept.get();
  }
  /// Says that the steps choose other active lanes than EXEC's.
  void changesActiveLanes() { RestoresActiveLanes = true; }
  /// Says that the instruction raises counters until it has filled `Filled`.
  void raises(CounterSet Counters, const Operand &Filled = {},
              Type As = Type::B32);
  void waitsFor(Counter C, unsigned Level);
  void endsBlock() { EndsBlock = true; }
  /// Makes a wave that reaches the instruction fail.
  void unsupported(const Twine &Why);
  /// @}

  /// The operands that s_set_gpr_idx_on has made relative to M0.
  struct {
    bool Source = false, Destination = false;
  } Indexed;

  /// The block's last memory access, if it was to LDS and the register with its
  /// address has not changed since.
  struct LdsAccess {
    unsigned Vgpr;
    int32_t Offset;
  };
  std::optional<LdsAccess> LastLdsAccess;

private:
  void translateOne(ArrayRef<uint8_t> Code);
  void translatePair(StringRef First, StringRef Second);
  void applyMeaning(Instruction Parsed);
  Location locate(const Operand &Op);

  Block Result;
  bool EndsBlock = false;

  Instruction Inst;
  uint32_t Encoding = 0;
  uint64_t AskedModifiers = 0;
  unsigned NumVectorTemps = 0, NumScalarTemps = 0;
  bool RestoresActiveLanes = false;
  std::string Problem;
};

} // namespace warpwave::sim

#endif // WARPWAVE_SIMULATOR_DECODE_TRANSLATOR_H
