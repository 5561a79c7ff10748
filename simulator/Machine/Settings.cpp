//===- Settings.cpp - The simulator's environment variables ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Machine/Settings.h"

#include "Machine/PageTable.h"
#include "llvm/Support/Threading.h"

using namespace llvm;

namespace warpwave::sim {

static Error readChips(SmallVectorImpl<const Chip *> &Chips) {
  for (StringRef Name : split(std::getenv("WARPWAVE_SIM"), ',')) {
    const Chip *Found = Chip::find(Name.trim());
    if (!Found)
      return createStringError(
          "WARPWAVE_SIM names the chip '" + Name + "'; the simulator has " +
          join(map_range(Chip::all(), [](const Chip &C) { return C.Name; }),
               ", "));
    Chips.push_back(Found);
  }
  if (Chips.empty() || Chips.size() > MaxDevices)
    return createStringError(
        "WARPWAVE_SIM must name 1 to %u chips, such as gfx1100", MaxDevices);
  return Error::success();
}

static Error readNumber(const char *Variable, unsigned Min, unsigned Max,
                        unsigned &Value) {
  StringRef Text = std::getenv(Variable);
  if (Text.empty() ||
      (to_integer(Text, Value, 10) && Min <= Value && Value <= Max))
    return Error::success();
  return createStringError("%s is '%s', not a number from %u to %u", Variable,
                           Text.data(), Min, Max);
}

Expected<Settings> Settings::fromEnvironment() {
  Settings S;
  S.StatsFile = StringRef(std::getenv("WARPWAVE_SIM_STATS"));
  S.Threads = hardware_concurrency().compute_thread_count();
  if (Error E = readChips(S.Chips))
    return E;
  if (Error E = readNumber("WARPWAVE_SIM_THREADS", 1, 1024, S.Threads))
    return E;
  if (Error E =
          readNumber("WARPWAVE_SIM_HANG_SECONDS", 0, 1000000, S.HangSeconds))
    return E;
  return S;
}

void printError(const Twine &Message) {
  std::fputs(("warpwave simulator: error: " + Message + "\n").str().c_str(),
             stderr);
}

} // namespace warpwave::sim
