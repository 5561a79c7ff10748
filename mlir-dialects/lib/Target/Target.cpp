//===- Target.cpp - What the lowering asks about a chip -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "warpwave/Target/Target.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/TargetParser/TargetParser.h"
#include "llvm/TargetParser/Triple.h"

using namespace warpwave;

static constexpr std::pair<llvm::StringLiteral, Generation> chips[] = {
#define WARPWAVE_CHIP(name, generation) {#name, Generation::generation},
#include "warpwave/Target/Chips.def"
};

Target::Target(llvm::StringRef chip, Generation generation)
    : chip(chip), generation(generation) {
  llvm::AMDGPU::fillAMDGPUFeatureMap(chip, llvm::Triple("amdgcn-amd-amdhsa"),
                                     features);
}

llvm::Expected<Target> Target::get(llvm::StringRef chip) {
  for (auto [name, generation] : chips)
    if (name == chip)
      return Target(name, generation);
  return llvm::createStringError(
      "unknown chip '" + chip + "'; the known chips are " +
      llvm::join(llvm::make_first_range(chips), ", "));
}

llvm::SmallVector<HardwareField> Target::getProcessorIdFields() const {
  constexpr unsigned hwId = 4, xccId = 20, hwId1 = 23;
  if (isRDNA())
    return {{hwId1, 18, 3}, {hwId1, 16, 1}, {hwId1, 10, 4}};
  if (generation >= Generation::CDNA3)
    return {{xccId, 0, 4}, {hwId, 13, 2}, {hwId, 8, 4}};
  return {{hwId, 13, 3}, {hwId, 8, 4}};
}
