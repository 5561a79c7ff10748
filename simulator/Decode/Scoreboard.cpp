//===- Scoreboard.cpp - Loads that have not been waited for ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Decode/Scoreboard.h"

#include "Machine/Step.h"

namespace warpwave::sim {

/// A wave stalls rather than let a counter pass this.
constexpr unsigned MaxInFlight = 63;

std::string RegisterRange::name() const {
  unsigned Number = Begin / 2;
  if (Number < FirstVector)
    return "s" + std::to_string(Number);
  Number -= FirstVector;
  return (Number < slots::NumVgprs ? "v" : "a") +
         std::to_string(Number % slots::NumVgprs);
}

bool Scoreboard::Load::isCompleteAfter(const CounterEffects &Effects) const {
  for (unsigned C = 0; C < NumCounters; ++C)
    if (Counters >> C & 1 &&
        Younger[C] >= std::min<unsigned>(Effects.Waits[C], MaxInFlight))
      return true;
  return false;
}

std::optional<RegisterRange>
Scoreboard::advance(const CounterEffects &Effects) {
  for (RegisterRange Read : Effects.Reads)
    for (const Load &L : InFlight)
      if (L.Result.overlaps(Read))
        return std::max(L.Result, Read);

  // Scalar loads overtake one another, so only a wait for 0 completes one.
  for (Load &L : InFlight)
    for (Counter C : {LoadCounter, LdsCounter, MessageCounter})
      L.Younger[C] += bool(L.Counters & Effects.Raises & only(C));
  std::erase_if(InFlight, [&](const Load &L) {
    return L.isCompleteAfter(Effects) || L.Result == Effects.Result;
  });
  if (!Effects.Result.empty())
    InFlight.push_back({Effects.Result, Effects.Raises});
  return std::nullopt;
}

} // namespace warpwave::sim
