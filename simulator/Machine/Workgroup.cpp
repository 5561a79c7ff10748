//===- Workgroup.cpp - Waves that share LDS and a barrier -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Machine/Workgroup.h"

#include "Decode/Program.h"
#include "Machine/CodeObject.h"
#include "Machine/PageTable.h"

using namespace llvm;
using namespace llvm::amdhsa;

namespace warpwave::sim {

void Workgroup::start(const Launch &L, uint64_t Index) {
  Parent = &L;
  LinearIndex = Index;
  Dim3 Size;
  for (unsigned I = 0; I < 3; ++I) {
    Id[I] = Index % L.NumGroups[I];
    Index /= L.NumGroups[I];
    Size[I] = std::min(L.GroupSize[I], L.GridSize[I] - Id[I] * L.GroupSize[I]);
  }
  setShape(Size);

  NumLive = NumWaves = divideCeil(Size[0] * Size[1] * Size[2], L.WaveSize);
  NumArrived = 0;
  Counts.Waves += NumWaves;
  reserveScratch();
  while (Waves.size() < NumWaves)
    Waves.push_back(std::make_unique<Wave>());
  for (auto [I, W] : enumerate(waves()))
    startWave(W, I);
}

void Workgroup::setShape(Dim3 Size) {
  if (std::exchange(Shape, Size) == Size)
    return;
  ThreadIds.clear();
  for (uint32_t Z = 0; Z < Size[2]; ++Z)
    for (uint32_t Y = 0; Y < Size[1]; ++Y)
      for (uint32_t X = 0; X < Size[0]; ++X)
        ThreadIds.push_back(X | Y << 10 | Z << 20);
  ThreadIds.resize(alignTo(ThreadIds.size(), MaxLanes));
}

void Workgroup::reserveScratch() {
  // An odd number of cache lines spreads the lanes over the host's cache.
  ScratchStride =
      Parent->ScratchBytes ? alignTo(Parent->ScratchBytes, 64) | 64 : 0;
  size_t Bytes = size_t(ScratchStride) * Parent->WaveSize * NumWaves;
  if (Bytes <= ScratchCapacity)
    return;
  Scratch = std::make_unique_for_overwrite<char[]>(Bytes);
  ScratchCapacity = Bytes;
}

void Workgroup::startWave(Wave &W, unsigned Index) {
  const kernel_descriptor_t &D = Parent->Descriptor;
  W.Group = this;
  W.IndexInGroup = Index;
  W.Size = Parent->WaveSize;
  W.NumVgprs = Parent->NumVgprs;
  W.Scratch = toAddress(Scratch.get()) + size_t(ScratchStride) * W.Size * Index;
  W.Pc = Parent->KernelAddress + D.kernel_code_entry_byte_offset;
  W.Current = nullptr;
  W.Awaited = nullptr;
  W.Ended = W.Stalled = false;
  W.Budget = Wave::SliceBlocks;
  W.SeenStates.clear();

  // gfx12 dropped the bits for the two behaviours, and always clamps NaN to 0.
  uint32_t Rsrc1 = D.compute_pgm_rsrc1;
  bool IsRdna4 = Parent->Gpu->Model.isRdna4();
  bool Dx10Clamp =
      IsRdna4 || Rsrc1 & COMPUTE_PGM_RSRC1_GFX6_GFX11_ENABLE_DX10_CLAMP;
  bool Ieee = !IsRdna4 && Rsrc1 & COMPUTE_PGM_RSRC1_GFX6_GFX11_ENABLE_IEEE_MODE;
  bool SaturateHalf = Rsrc1 & COMPUTE_PGM_RSRC1_GFX9_PLUS_FP16_OVFL;
  W.setMode(bitField(Rsrc1, COMPUTE_PGM_RSRC1_FLOAT_ROUND_MODE_32_SHIFT, 8) |
            Dx10Clamp << 8 | Ieee << 9 | SaturateHalf << 23);

  writeUserSgprs(W);
  writeSystemSgprs(W);
  writeThreadIds(W);
}

void Workgroup::writeUserSgprs(Wave &W) {
  const kernel_descriptor_t &D = Parent->Descriptor;
  unsigned Next = 0;
  auto Push = [&](bool Wanted, auto Value) {
    if (!Wanted)
      return;
    W.writeScalar(Location::scalar(Next), Value);
    Next += sizeof(Value) / 4;
  };
  // Each wave's scratch starts at 0, in a buffer that is swizzled by lane.
  constexpr std::array<uint32_t, 4> ScratchBuffer = {0, 1u << 31, UINT32_MAX,
                                                     1 << 23};
  unsigned Wants = D.kernel_code_properties;
  Push(Wants & KERNEL_CODE_PROPERTY_ENABLE_SGPR_PRIVATE_SEGMENT_BUFFER,
       ScratchBuffer);
  Push(Wants & KERNEL_CODE_PROPERTY_ENABLE_SGPR_DISPATCH_PTR,
       Parent->PacketAddress);
  Push(Wants & KERNEL_CODE_PROPERTY_ENABLE_SGPR_QUEUE_PTR,
       Parent->QueueAddress);
  Push(Wants & KERNEL_CODE_PROPERTY_ENABLE_SGPR_KERNARG_SEGMENT_PTR,
       Parent->ArgumentAddress);
  Push(Wants & KERNEL_CODE_PROPERTY_ENABLE_SGPR_DISPATCH_ID,
       Parent->DispatchId);
  Push(Wants & KERNEL_CODE_PROPERTY_ENABLE_SGPR_FLAT_SCRATCH_INIT, uint64_t(0));
  Push(Wants & KERNEL_CODE_PROPERTY_ENABLE_SGPR_PRIVATE_SEGMENT_SIZE,
       Parent->ScratchBytes);

  unsigned Preloads =
      AMDHSA_BITS_GET(D.kernarg_preload, KERNARG_PRELOAD_SPEC_LENGTH);
  uint64_t First =
      Parent->ArgumentAddress +
      4 * (AMDHSA_BITS_GET(D.kernarg_preload, KERNARG_PRELOAD_SPEC_OFFSET));
  if (!Preloads ||
      !PageTable::allows(First, 4 * Preloads, readRight(Parent->Gpu->Index)))
    return;
  for (uint32_t Argument :
       ArrayRef(toPointer<uint32_t>(First), std::min(Preloads, 16u)))
    Push(true, Argument);
  // Skip the prologue for firmware that cannot preload arguments.
  W.Pc += 256;
}

void Workgroup::writeSystemSgprs(Wave &W) {
  const Chip &Model = Parent->Gpu->Model;
  if (Model.isRdna4())
    W.writeScalar(Location::scalar(slots::Ttmp + 7),
                  Dim3{Id[1] | Id[2] << 16, W.IndexInGroup << 25, Id[0]});

  uint32_t Wants = Parent->Descriptor.compute_pgm_rsrc2;
  unsigned Next =
      AMDHSA_BITS_GET(Wants, COMPUTE_PGM_RSRC2_GFX6_GFX120_USER_SGPR_COUNT);
  auto Push = [&](bool Wanted, uint32_t Value) {
    if (Wanted)
      W.writeScalar(Location::scalar(Next++), Value);
  };
  for (unsigned I = 0; I < 3; ++I)
    Push(!Model.isRdna4() &&
             Wants & COMPUTE_PGM_RSRC2_ENABLE_SGPR_WORKGROUP_ID_X << I,
         Id[I]);
  Push(Wants & COMPUTE_PGM_RSRC2_ENABLE_SGPR_WORKGROUP_INFO,
       (W.IndexInGroup == 0) << 31 | W.IndexInGroup << 20 | NumWaves);
  Push(Wants & COMPUTE_PGM_RSRC2_ENABLE_PRIVATE_SEGMENT &&
           !Model.hasArchitectedScratch(),
       0);
}

void Workgroup::writeThreadIds(Wave &W) {
  unsigned First = W.IndexInGroup * W.Size;
  unsigned Threads = std::min(W.Size, Shape[0] * Shape[1] * Shape[2] - First);
  W.writeScalar(Location::scalar(slots::Exec),
                maskTrailingOnes<uint64_t>(Threads));
  W.activateExec();

  unsigned Dimensions =
      1 + AMDHSA_BITS_GET(Parent->Descriptor.compute_pgm_rsrc2,
                          COMPUTE_PGM_RSRC2_ENABLE_VGPR_WORKITEM_ID);
  auto Fill = [&](unsigned Register, unsigned Width) {
    Slot *Out = W.slot(Location::vgpr(Register, W.Size));
    for (unsigned Lane = 0; Lane < W.Size; Lane += SlotLanes) {
      Slot Ids;
      std::memcpy(&Ids, &ThreadIds[First + Lane], sizeof(Ids));
      *Out++ = Ids >> 10 * Register & maskTrailingOnes<uint32_t>(Width);
    }
  };
  if (Parent->Gpu->Model.packsThreadIds())
    return Fill(0, 10 * std::min(Dimensions, 3u));
  for (unsigned I = 0; I < Dimensions; ++I)
    Fill(I, 10);
}

void Workgroup::runSlice(Wave &W, int64_t &Budget) {
  W.Slept = false;
  Budget -= W.Budget;
  W.run();
  Budget += W.Budget;
  if (W.Ended) {
    W.Stalled = W.Slept = false;
    --NumLive;
    releaseBarrierIfFull();
  } else if (W.Budget <= 0) {
    W.Budget = Wave::SliceBlocks;
    W.Stalled = W.repeatsItself();
  }
}

Workgroup::Outcome Workgroup::run(int64_t &Budget) {
  bool Progressed = false;
  while (Budget > 0) {
    bool Busy = false;
    for (Wave &W : waves()) {
      if (W.Ended || W.isWaiting())
        continue;
      runSlice(W, Budget);
      if (Failed)
        return Outcome::Failed;
      Progressed |= !W.Stalled;
      Busy |= !W.Stalled && !W.Slept;
    }
    if (!NumLive)
      return Outcome::Finished;
    if (!Busy)
      return Progressed ? Outcome::Idle : Outcome::Stalled;
  }
  return Outcome::Preempted;
}

void Workgroup::arriveAtBarrier(Wave &W) {
  W.BarrierTicket = BarrierPhase.load(std::memory_order_relaxed);
  ++NumArrived;
  releaseBarrierIfFull();
}

/// As in the hardware, waves that have ended are not waited for.
void Workgroup::releaseBarrierIfFull() {
  if (NumArrived < NumLive)
    return;
  NumArrived = 0;
  BarrierPhase.store(BarrierPhase + 1, std::memory_order_relaxed);
}

void Workgroup::fail(const Wave &W, unsigned Lane, uint64_t Pc, Failure What) {
  uint32_t Thread = ThreadIds[W.IndexInGroup * W.Size + Lane];
  What.Message = formatv("{0}\n  in kernel '{1}', workgroup ({2:$[, ]}), "
                         "thread ({3}, {4}, {5})\n{6}",
                         What.Message, Parent->kernelName(), iterator_range(Id),
                         bitField(Thread, 0, 10), bitField(Thread, 10, 10),
                         bitField(Thread, 20, 10), Parent->Code->describe(Pc));
  Failed = std::move(What);
}

void Workgroup::forEachLiveWave(
    function_ref<void(std::string, uint64_t)> Visit) const {
  for (const Wave &W : waves())
    if (!W.Ended)
      // A barrier is the last instruction of its block.
      Visit(formatv("wave {0} of workgroup ({1:$[, ]})", W.IndexInGroup,
                    iterator_range(Id)),
            W.Awaited ? W.Current->Code->Instructions.back().Address : W.Pc);
}

} // namespace warpwave::sim
