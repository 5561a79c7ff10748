//===- Signal.h - Values that threads and kernels wait on -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_SIMULATOR_HSA_SIGNAL_H
#define WARPWAVE_SIMULATOR_HSA_SIGNAL_H

#include "Hsa/Runtime.h"

namespace warpwave::sim {

/// A view of an `amd_signal_t`. Kernels reach into that structure, so a handle
/// has to be its address.
class Signal {
public:
  using Clock = std::chrono::steady_clock;

  explicit Signal(hsa_signal_t Handle)
      : State(fromHandle<amd_signal_t>(Handle)) {}

  /// The handle is null if memory has run out.
  static hsa_signal_t create(int64_t Value);
  void destroy();

  std::atomic_ref<int64_t> value() const {
    return std::atomic_ref(const_cast<int64_t &>(State.value));
  }

  /// Changes the value, and wakes whoever waits on it.
  void store(int64_t Value);
  void add(int64_t Amount);
  /// Ends an operation that started at `Start`. The handle may be null.
  static void complete(hsa_signal_t Handle, uint64_t Start);
  /// Wakes whoever waits on the signal that a kernel has changed.
  static void interrupt(uint32_t Event);

  /// Blocks until `Done` holds or the time has come. Returns `Done`.
  bool waitUntil(llvm::function_ref<bool()> Done,
                 Clock::time_point Deadline = Clock::time_point::max()) const;
  /// The same for the value 0, with which an operation ends. Gives up, and
  /// returns false, once `Cancel` is set.
  bool awaitCompletion(const std::atomic<bool> &Cancel) const;

  amd_signal_t &State;
};

bool satisfies(int64_t Value, hsa_signal_condition_t Condition,
               int64_t Compared);

} // namespace warpwave::sim

#endif // WARPWAVE_SIMULATOR_HSA_SIGNAL_H
