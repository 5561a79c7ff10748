//===- Block.h - A translated basic block -----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_SIMULATOR_DECODE_BLOCK_H
#define WARPWAVE_SIMULATOR_DECODE_BLOCK_H

#include "Decode/Scoreboard.h"
#include "Machine/Step.h"

namespace warpwave::sim {

struct Block {
  struct Origin {
    uint64_t Address;
    unsigned FirstStep;
    CounterEffects Effects;
  };

  std::vector<Step> Steps;
  std::vector<Origin> Instructions;
  uint64_t EndAddress = 0;
  /// One more than the highest VGPR that it names.
  unsigned NumVgprs = 0;
  /// What the steps' payloads point at.
  std::vector<std::shared_ptr<void>> Payloads;

  /// The address of the instruction that `S` is part of.
  uint64_t addressOf(const Step &S) const {
    size_t Index = &S - Steps.data();
    return std::prev(llvm::partition_point(
                         Instructions,
                         [&](const Origin &O) { return O.FirstStep <= Index; }))
        ->Address;
  }
};

} // namespace warpwave::sim

#endif // WARPWAVE_SIMULATOR_DECODE_BLOCK_H
