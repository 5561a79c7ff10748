//===- InstructionSet.cpp - The meaning of each mnemonic ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Instructions/InstructionSet.h"

using namespace llvm;

namespace warpwave::sim {

InstructionSet::InstructionSet() {
  for (auto AddFamily : {addScalarArithmetic, addControl, addIntegerArithmetic,
                         addFloatArithmetic, addDivision, addComparisons,
                         addConversions, addPackedArithmetic, addCrossLane,
                         addMatrixProducts, addLoadsAndStores, addAtomics})
    AddFamily(*this);
}

void InstructionSet::add(const Twine &Names, StringRef Infix, Meaning What) {
  const Meaning *Kept = &Meanings.emplace_back(std::move(What));
  std::string Text = Names.str();
  for (StringRef Name : split(Text, ' ')) {
    auto [Before, After] = Name.split('#');
    ByName[(Before + (Name.contains('#') ? Infix : "") + After).str()] = Kept;
  }
}

void InstructionSet::addFamily(StringRef Prefix, Meaning What) {
  Families.emplace_back(Prefix, std::move(What));
}

const Meaning *InstructionSet::find(StringRef Mnemonic) const {
  for (const auto &[Prefix, What] : Families)
    if (Mnemonic.starts_with(Prefix))
      return &What;
  return ByName.lookup(Mnemonic);
}

} // namespace warpwave::sim
