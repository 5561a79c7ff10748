//===- Statistics.h - Counts for WARPWAVE_SIM_STATS -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_SIMULATOR_MACHINE_STATISTICS_H
#define WARPWAVE_SIMULATOR_MACHINE_STATISTICS_H

#include "Common.h"

namespace warpwave::sim {

struct Launch;

enum class InstructionClass : uint8_t {
  ScalarAlu,
  ScalarMemory,
  Control,
  Wait,
  VectorAlu,
  Matrix,
  Lds,
  VectorMemory
};
constexpr unsigned NumInstructionClasses = 8;

InstructionClass classify(StringRef Mnemonic);

struct Statistics {
  /// The unit of `MemoryTransactions`.
  static constexpr unsigned TransactionBytes = 128;

  std::array<uint64_t, NumInstructionClasses> Instructions = {};
  uint64_t Waves = 0;
  /// Summed over the instructions from `VectorAlu` on.
  uint64_t ActiveLanes = 0;
  uint64_t MemoryTransactions = 0;
  uint64_t ScratchInstructions = 0;

  Statistics &operator+=(const Statistics &Other);

  /// Appends one line of JSON to a file that other processes may share.
  void append(StringRef File, const Launch &L) const;
};

} // namespace warpwave::sim

#endif // WARPWAVE_SIMULATOR_MACHINE_STATISTICS_H
