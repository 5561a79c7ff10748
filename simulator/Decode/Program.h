//===- Program.h - The translated code of a code object ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_SIMULATOR_DECODE_PROGRAM_H
#define WARPWAVE_SIMULATOR_DECODE_PROGRAM_H

#include "Decode/Block.h"
#include "llvm/ADT/DenseMap.h"

namespace warpwave::sim {

class CodeObject;

/// A block, as entered with one set of loads in flight. Whether it waits for
/// them in time is the same on every visit, so that is checked only once.
struct Path {
  uint64_t Address, EndAddress;
  ArrayRef<Step> Steps;
  unsigned NumVgprs;
  const Block *Code;
  const Scoreboard *Before, *After;
  /// Where waves first went from here: by a jump, and by falling through.
  mutable std::atomic<const Path *> Successors[2] = {};
};

/// Translates code when a wave first reaches it. Any thread may use it.
class Program {
public:
  Program(const CodeObject &Object, unsigned WaveSize, bool CollectStatistics);

  /// The path at `Address` for a wave that comes from `From`, or starts there.
  const Path &follow(const Path *From, uint64_t Address) {
    if (!From)
      return find(Address, NothingInFlight);
    std::atomic<const Path *> &Link =
        From->Successors[Address == From->EndAddress];
    const Path *Next = Link.load(std::memory_order_acquire);
    if (Next && Next->Address == Address) [[likely]]
      return *Next;
    const Path &Found = find(Address, From->After);
    if (!Next)
      Link.store(&Found, std::memory_order_release);
    return Found;
  }

  /// Indented lines with the source position and the instruction at `Address`.
  std::string describe(uint64_t Address) const;

private:
  const Path &find(uint64_t Address, const Scoreboard *Before);
  const Path &create(uint64_t Address, const Scoreboard *Before);
  const Block &blockAt(uint64_t Address);

  const CodeObject &Object;
  unsigned WaveSize;
  bool CollectStatistics;

  /// Spares entries and returns the lock.
  std::array<std::atomic<const Path *>, 4093> Recent = {};

  std::mutex Mutex;
  std::set<Scoreboard> Scoreboards;
  const Scoreboard *NothingInFlight;
  std::deque<Block> Blocks;
  llvm::DenseMap<uint64_t, const Block *> BlocksByAddress;
  std::map<std::pair<uint64_t, const Scoreboard *>, std::unique_ptr<Path>>
      Paths;
};

} // namespace warpwave::sim

#endif // WARPWAVE_SIMULATOR_DECODE_PROGRAM_H
