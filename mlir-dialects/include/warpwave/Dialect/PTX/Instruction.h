//===- Instruction.h - PTX instructions as data -----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An op's TableGen record lists its fields and its forms, the legal ways to
// write it. The PTX parser, the verifier and the printer all work from that
// one description.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_DIALECT_PTX_INSTRUCTION_H
#define WARPWAVE_DIALECT_PTX_INSTRUCTION_H

#include "mlir/IR/Builders.h"
#include "mlir/IR/OperationSupport.h"
#include "warpwave/Dialect/PTX/Types.h"
#include "llvm/ADT/StringMap.h"
#include <deque>
#include <mutex>

namespace mlir::ptx {

/// An operand, result or attribute of an op.
struct Field {
  enum Kind { Operand, OptionalOperand, Result, Enum, Flag, Selector };

  bool isOperand() const { return kind == Operand || kind == OptionalOperand; }
  bool isAttribute() const { return kind >= Enum; }

  /// The position of `word` in an enum, or -1.
  int findWord(StringRef word) const;
  StringRef getWord(int value) const;

  StringRef name;
  Kind kind;
  /// An enum's words, separated by spaces, or a selector's regex.
  StringRef words;
};

/// What TableGen emits for each op.
struct InstructionRecord {
  StringRef opName;
  ArrayRef<Field> fields;
  ArrayRef<const char *> forms;
  StringRef emulation;
};

/// Marks a field that is absent or a piece of syntax that has no field.
constexpr int none = -1;

/// For each field, an enum's value, 0 for a flag that is set, or `none`.
using Modifiers = SmallVector<int, 16>;

/// A place in an opcode, such as `{.rnd=rn|rz}`, that holds at most one word.
struct Slot {
  struct Choice {
    StringRef word;
    int value;
    unsigned minSm;
  };
  int field = none;
  bool optional = false;
  SmallVector<Choice, 2> choices;
};

/// An operand of a form, such as `{d:ty*vec+}`.
struct OperandPattern {
  bool isCarry() const { return type == "carry"; }

  StringRef name;
  StringRef type;
  /// A number, or the name of a modifier that holds one. Empty for a scalar.
  StringRef count;
  int field = none;
  /// The attributes that record `a.h0` and `-a`.
  int selector = none, minus = none;
  bool isAddress = false;
  bool isImmediate = false;
  bool isNegatable = false;
  bool isOptional = false;
  /// The register may be wider than the type.
  bool isRelaxed = false;
  /// The `p` of `d|p`.
  bool isPaired = false;
};

struct Form {
  /// Parses the notation of the TableGen records, which must be valid.
  Form(StringRef text, ArrayRef<Field> fields);

  StringRef text;
  /// The first one holds the mnemonic.
  SmallVector<Slot, 0> slots;
  SmallVector<OperandPattern, 0> operands;
};

class Instruction {
public:
  Instruction(const InstructionRecord &record, StringRef family,
              OperationName name)
      : record(record), family(family), name(name) {}

  ArrayRef<Field> getFields() const { return record.fields; }
  /// A compile uses few instructions, so forms are parsed on demand.
  ArrayRef<Form> getForms() const;

  /// The operands and results of `op` by field; null where one is absent.
  SmallVector<Value> getValues(Operation *op) const;
  Modifiers getModifiers(Operation *op) const;

  /// Adds `operands`, which are indexed by field, and `modifiers` to `state`.
  void addOperands(OperationState &state, ArrayRef<Value> operands) const;
  void addModifiers(OperationState &state, ArrayRef<int> modifiers) const;

  const InstructionRecord &record;
  const StringRef family;
  const OperationName name;

private:
  mutable std::once_flag parsed;
  mutable std::vector<Form> forms;
};

/// What an operand of a form is once the modifiers are known.
struct OperandType {
  Type getElementType(MLIRContext *context) const;
  Type getType(MLIRContext *context) const;

  /// Set unless the operand is a pointer.
  std::optional<ScalarType> scalar;
  /// A pointer's state space; generic if unset.
  std::optional<StateSpace> space;
  unsigned count = 1;
};

/// A form with its modifiers chosen.
struct Variant {
  OperandType resolve(const OperandPattern &pattern) const;
  /// The opcode, such as "add.sat.s32".
  std::string getSpelling() const;
  /// A state with the modifiers and result types, and `operands` by field.
  OperationState getState(Location loc, ArrayRef<Value> operands) const;

  const Instruction *instruction;
  const Form *form;
  Modifiers modifiers;
  unsigned minSm = 0;
};

class InstructionSet {
public:
  void add(const InstructionRecord &record, StringRef family,
           MLIRContext *context);

  const std::deque<Instruction> &getAll() const { return instructions; }
  const Instruction &lookup(OperationName name) const;
  ArrayRef<const Instruction *> lookup(StringRef mnemonic) const;

  /// The variants that an opcode's words spell; they differ in their operands.
  /// As in ptxas, only the order of modifiers of the same kind matters.
  SmallVector<Variant, 1> match(ArrayRef<StringRef> words) const;

private:
  std::deque<Instruction> instructions;
  DenseMap<OperationName, const Instruction *> byName;
  llvm::StringMap<SmallVector<const Instruction *, 2>> byMnemonic;
};

/// The variant that `op` is, or nothing if it is invalid.
std::optional<Variant> findVariant(Operation *op);

/// Builds the op for an opcode such as "vote.sync.ballot.b32". `sources` are in
/// PTX's order, and must fit a form.
Operation *createInstruction(OpBuilder &builder, Location loc, StringRef opcode,
                             ValueRange sources);

} // namespace mlir::ptx

#endif // WARPWAVE_DIALECT_PTX_INSTRUCTION_H
