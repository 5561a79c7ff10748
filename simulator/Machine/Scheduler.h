//===- Scheduler.h - Runs a launch on the host's cores ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_SIMULATOR_MACHINE_SCHEDULER_H
#define WARPWAVE_SIMULATOR_MACHINE_SCHEDULER_H

#include "Machine/Launch.h"
#include "Machine/Settings.h"
#include "Machine/Wave.h"

namespace warpwave::sim {

/// Runs a prepared launch to its end, on this thread and on idle cores. It
/// stops early if a wave fails, or without a failure once `Cancel` is set.
std::optional<Failure> runLaunch(const Launch &L, const Settings &Options,
                                 const std::atomic<bool> &Cancel);

} // namespace warpwave::sim

#endif // WARPWAVE_SIMULATOR_MACHINE_SCHEDULER_H
