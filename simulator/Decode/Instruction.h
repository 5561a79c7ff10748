//===- Instruction.h - An instruction, parsed from its text -----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// LLVM's opcode numbers and operand tables are private and irregular, but the
// assembly syntax is documented and alike on all chips. So the simulator reads
// what LLVM's disassembler prints.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_SIMULATOR_DECODE_INSTRUCTION_H
#define WARPWAVE_SIMULATOR_DECODE_INSTRUCTION_H

#include "Common.h"

namespace warpwave::sim {

struct Operand {
  enum Kind : uint8_t {
    /// `off` or `null`: reads as 0 and discards writes.
    None,
    /// `Value` is a slot of the register file.
    Scalar,
    /// `Value` is a VGPR's number. AGPRs follow the VGPRs.
    Vector,
    /// `Value` is an inline integer, sign-extended.
    Integer,
    /// `Value` is a dword from the instruction stream.
    Literal,
    /// `Value` is an inline float, as a double.
    Float,
  };

  Kind Is = None;
  uint64_t Value = 0;
  unsigned Dwords = 1;
  /// Whether a 16-bit value is in the upper half of its register.
  bool High = false;
  bool Negate = false, Absolute = false, SignExtend = false;

  bool isRegister() const { return Is == Scalar || Is == Vector; }

  /// `Count` registers of a range, from its `First`. A constant stays as it is.
  Operand slice(unsigned First, unsigned Count = 1) const {
    Operand Part = *this;
    Part.Value += isRegister() ? First : 0;
    Part.Dwords = Count;
    return Part;
  }
};

/// A word such as `clamp`, `offset:16`, `op_sel:[0,1]` or `vmcnt(0)`.
struct Modifier {
  StringRef Name, Value;
};

struct Instruction {
  /// Without the suffix that names the encoding.
  StringRef Mnemonic;
  SmallVector<Operand, 6> Operands;
  SmallVector<Modifier, 6> Modifiers;

  /// The result refers to `Text`.
  static Instruction parse(StringRef Text);
};

} // namespace warpwave::sim

#endif // WARPWAVE_SIMULATOR_DECODE_INSTRUCTION_H
