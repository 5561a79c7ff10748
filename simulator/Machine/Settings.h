//===- Settings.h - The simulator's environment variables -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_SIMULATOR_MACHINE_SETTINGS_H
#define WARPWAVE_SIMULATOR_MACHINE_SETTINGS_H

#include "Machine/Chip.h"

namespace warpwave::sim {

struct Settings {
  /// WARPWAVE_SIM: one chip for each device.
  SmallVector<const Chip *> Chips;
  /// WARPWAVE_SIM_STATS: the file that gets a line for each launch, if any.
  std::string StatsFile;
  /// WARPWAVE_SIM_THREADS: how many host threads may share a launch.
  unsigned Threads = 1;
  /// WARPWAVE_SIM_HANG_SECONDS: how long all waves may wait, or 0 for ever.
  unsigned HangSeconds = 10;

  static llvm::Expected<Settings> fromEnvironment();
};

/// Writes to stderr in one piece.
void printError(const Twine &Message);

} // namespace warpwave::sim

#endif // WARPWAVE_SIMULATOR_MACHINE_SETTINGS_H
