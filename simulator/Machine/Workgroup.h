//===- Workgroup.h - Waves that share LDS and a barrier ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_SIMULATOR_MACHINE_WORKGROUP_H
#define WARPWAVE_SIMULATOR_MACHINE_WORKGROUP_H

#include "Machine/Launch.h"
#include "Machine/Statistics.h"
#include "Machine/Wave.h"

namespace warpwave::sim {

/// One host thread at a time runs a workgroup, giving its waves time slices.
/// The object is reused for later workgroups, of any launch.
class Workgroup {
public:
  enum class Outcome : uint8_t {
    Finished,
    Failed,
    /// The budget is spent.
    Preempted,
    /// Every wave sleeps or waits, but some did something new.
    Idle,
    /// Every wave waits, or goes round a loop that changes no register.
    Stalled,
  };

  /// Becomes the workgroup of `L` with that linear index.
  void start(const Launch &L, uint64_t Index);

  /// Takes the number of blocks run from `Budget`.
  Outcome run(int64_t &Budget);

  const Launch &launch() const { return *Parent; }
  uint64_t index() const { return LinearIndex; }
  uint64_t lds() const { return toAddress(Lds.get()); }
  /// Bytes from one lane's scratch to the next lane's.
  uint32_t scratchStride() const { return ScratchStride; }

  void arriveAtBarrier(Wave &W);
  void waitAtBarrier(Wave &W) { W.await(BarrierPhase, W.BarrierTicket); }

  void fail(const Wave &W, unsigned Lane, uint64_t Pc, Failure What);
  Failure takeFailure() { return *std::exchange(Failed, std::nullopt); }

  /// Calls `Visit` with the name and the place of each wave that has not ended.
  void forEachLiveWave(
      llvm::function_ref<void(std::string, uint64_t Pc)> Visit) const;

  Statistics Counts;

private:
  void setShape(Dim3 Size);
  void reserveScratch();
  void startWave(Wave &W, unsigned Index);
  void writeUserSgprs(Wave &W);
  void writeSystemSgprs(Wave &W);
  void writeThreadIds(Wave &W);
  void runSlice(Wave &W, int64_t &Budget);
  void releaseBarrierIfFull();
  auto waves() const {
    return llvm::make_pointee_range(ArrayRef(Waves).take_front(NumWaves));
  }

  const Launch *Parent = nullptr;
  uint64_t LinearIndex = 0;
  Dim3 Id = {}, Shape = {};
  /// Each thread's x, y and z, ten bits apiece.
  std::vector<uint32_t> ThreadIds;

  std::vector<std::unique_ptr<Wave>> Waves;
  unsigned NumWaves = 0, NumLive = 0, NumArrived = 0;
  std::atomic<uint32_t> BarrierPhase = 0;

  std::unique_ptr<char[]> Lds{new char[Chip::LdsBytes]};
  std::unique_ptr<char[]> Scratch;
  size_t ScratchCapacity = 0;
  uint32_t ScratchStride = 0;

  std::optional<Failure> Failed;
};

} // namespace warpwave::sim

#endif // WARPWAVE_SIMULATOR_MACHINE_WORKGROUP_H
