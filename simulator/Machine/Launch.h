//===- Launch.h - A kernel launch and its device ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_SIMULATOR_MACHINE_LAUNCH_H
#define WARPWAVE_SIMULATOR_MACHINE_LAUNCH_H

#include "Machine/Chip.h"
#include "llvm/Support/AMDHSAKernelDescriptor.h"

namespace warpwave::sim {

class CodeObject;
class Program;

/// What the launches on one GPU share.
struct Device {
  const Chip &Model;
  unsigned Index;
  /// Called when a wave raises an interrupt for an event.
  void (*Interrupt)(uint32_t Event);

  /// The hardware barrier across workgroups (global wave sync).
  struct {
    std::mutex Mutex;
    uint32_t Arrived = 0;
    std::atomic<uint32_t> Phase = 0;
  } GlobalBarrier;
};

/// One run of a kernel: an AQL dispatch packet and what it points at.
struct Launch {
  Device *Gpu;
  /// In threads.
  Dim3 GridSize, GroupSize;
  /// For each workgroup, and for each thread.
  uint32_t LdsBytes, ScratchBytes;
  uint64_t KernelAddress, ArgumentAddress, PacketAddress, QueueAddress,
      DispatchId;

  /// Filled in by `prepare`.
  std::shared_ptr<CodeObject> Object;
  Program *Code = nullptr;
  llvm::amdhsa::kernel_descriptor_t Descriptor;
  unsigned WaveSize = 0;
  /// VGPRs alone, and together with AGPRs.
  unsigned NumVgprs = 0, NumVectorRegisters = 0;
  Dim3 NumGroups;

  /// Finds the kernel and checks the launch against the chip's limits.
  llvm::Error prepare(bool CollectStatistics);

  std::string kernelName() const;
  unsigned wavesPerGroup() const {
    return llvm::divideCeil(GroupSize[0] * GroupSize[1] * GroupSize[2],
                            WaveSize);
  }
};

} // namespace warpwave::sim

#endif // WARPWAVE_SIMULATOR_MACHINE_LAUNCH_H
