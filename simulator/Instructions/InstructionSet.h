//===- InstructionSet.h - The meaning of each mnemonic ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_SIMULATOR_INSTRUCTIONS_INSTRUCTIONSET_H
#define WARPWAVE_SIMULATOR_INSTRUCTIONS_INSTRUCTIONSET_H

#include "Decode/Translator.h"

namespace warpwave::sim {

/// Emits the steps of the translator's current instruction.
using Meaning = std::function<void(Translator &)>;

/// One table for all chips: LLVM's disassembler knows what each chip has.
class InstructionSet {
public:
  static const InstructionSet &get() { return immortal<InstructionSet>(); }
  InstructionSet();

  /// `Names` has the spellings of all generations, with spaces between. A `#`
  /// stands for `Infix`.
  void add(const Twine &Names, Meaning What) {
    add(Names, "", std::move(What));
  }
  void add(const Twine &Names, StringRef Infix, Meaning What);

  /// For all mnemonics that start with `Prefix`.
  void addFamily(StringRef Prefix, Meaning What);

  const Meaning *find(StringRef Mnemonic) const;

private:
  std::deque<Meaning> Meanings;
  llvm::StringMap<const Meaning *> ByName;
  std::vector<std::pair<StringRef, Meaning>> Families;
};

void addScalarArithmetic(InstructionSet &Set);
void addControl(InstructionSet &Set);
void addIntegerArithmetic(InstructionSet &Set);
void addFloatArithmetic(InstructionSet &Set);
void addDivision(InstructionSet &Set);
void addComparisons(InstructionSet &Set);
void addConversions(InstructionSet &Set);
void addPackedArithmetic(InstructionSet &Set);
void addCrossLane(InstructionSet &Set);
void addMatrixProducts(InstructionSet &Set);
void addLoadsAndStores(InstructionSet &Set);
void addAtomics(InstructionSet &Set);

} // namespace warpwave::sim

#endif // WARPWAVE_SIMULATOR_INSTRUCTIONS_INSTRUCTIONSET_H
