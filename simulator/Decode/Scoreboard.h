//===- Scoreboard.h - Loads that have not been waited for -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The simulator completes every load at once, but the hardware does not, and
// has no interlock: code must wait on a counter before it uses the result.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_SIMULATOR_DECODE_SCOREBOARD_H
#define WARPWAVE_SIMULATOR_DECODE_SCOREBOARD_H

#include "Common.h"

namespace warpwave::sim {

/// The hardware's counters of operations in flight. All but `ScalarCounter`
/// count operations that complete in order. Some chips add several together.
enum Counter : uint8_t {
  LoadCounter,

  LdsCounter,
  MessageCounter,
  ScalarCounter,
  NumCounters
};
using CounterSet = uint8_t;
constexpr CounterSet only(Counter C) { return 1 << C; }

/// A run of 16-bit halves of registers. SGPRs come first.
struct RegisterRange {
  static constexpr unsigned FirstVector = 256;
  uint16_t Begin = 0, End = 0;

  bool empty() const { return Begin == End; }
  bool overlaps(RegisterRange Other) const {
    return Begin < Other.End && Other.Begin < End;
  }
  auto operator<=>(const RegisterRange &) const = default;
  /// The name of the first register.
  std::string name() const;
};

/// What an instruction means to the counters.
struct CounterEffects {
  static constexpr uint8_t NoWait = UINT8_MAX;

  SmallVector<RegisterRange, 4> Reads;
  /// The counters that it raises, and the registers that it fills later.
  CounterSet Raises = 0;
  RegisterRange Result;
  /// How far it waits for each counter to fall.
  std::array<uint8_t, NumCounters> Waits = {NoWait, NoWait, NoWait, NoWait};
};

class Scoreboard {
public:
  /// Advances past an instruction. Returns what it reads too early, if any.
  std::optional<RegisterRange> advance(const CounterEffects &Effects);

  auto operator<=>(const Scoreboard &) const = default;

private:
  struct Load {
    RegisterRange Result;
    /// A flat load raises two counters, and the one that matters depends on its
    /// address. A wait on either is accepted.
    CounterSet Counters;
    /// How many operations have raised each counter since.
    std::array<uint8_t, NumCounters> Younger = {};

    bool isCompleteAfter(const CounterEffects &Effects) const;
    auto operator<=>(const Load &) const = default;
  };

  std::vector<Load> InFlight;
};

} // namespace warpwave::sim

#endif // WARPWAVE_SIMULATOR_DECODE_SCOREBOARD_H
