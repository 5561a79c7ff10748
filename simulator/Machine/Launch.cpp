//===- Launch.cpp - A kernel launch and its device ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Machine/Launch.h"

#include "Machine/CodeObject.h"
#include "Machine/Step.h"
#include "llvm/Demangle/Demangle.h"

using namespace llvm;
using namespace llvm::amdhsa;

namespace warpwave::sim {

/// The largest scratch of a thread that any of the chips can address.
constexpr uint32_t MaxScratchBytes = 256 << 10;

static void readRegisterCounts(Launch &L) {
  const kernel_descriptor_t &D = L.Descriptor;
  bool IsCdna = L.Gpu->Model.isCdna();
  L.WaveSize = !IsCdna && D.kernel_code_properties &
                              KERNEL_CODE_PROPERTY_ENABLE_WAVEFRONT_SIZE32
                   ? 32
                   : 64;
  unsigned Granule = IsCdna || L.WaveSize == 32 ? 8 : 4;
  L.NumVectorRegisters =
      Granule *
      (1 + AMDHSA_BITS_GET(D.compute_pgm_rsrc1,
                           COMPUTE_PGM_RSRC1_GRANULATED_WORKITEM_VGPR_COUNT));
  L.NumVgprs =
      IsCdna ? 4 * (1 + AMDHSA_BITS_GET(D.compute_pgm_rsrc3,
                                        COMPUTE_PGM_RSRC3_GFX90A_ACCUM_OFFSET))
             : std::min(L.NumVectorRegisters, slots::NumVgprs);
}

Error Launch::prepare(bool CollectStatistics) {
  Object = CodeObject::containing(KernelAddress, sizeof(Descriptor));
  if (!Object || &Object->chip() != &Gpu->Model)
    return createStringError("no kernel for this device is loaded at 0x" +
                             utohexstr(KernelAddress, true));
  std::memcpy(&Descriptor, toPointer(KernelAddress), sizeof(Descriptor));
  readRegisterCounts(*this);
  Code = &Object->program(WaveSize, CollectStatistics);

  auto Refuse = [&](const Twine &Why) {
    return createStringError("kernel '" + kernelName() + "' is launched with " +
                             Why);
  };
  uint64_t Threads = uint64_t(GroupSize[0]) * GroupSize[1] * GroupSize[2];
  if (Threads == 0 || Threads > Chip::MaxWorkgroupSize)
    return Refuse(Twine(Threads) + " threads in a workgroup");
  if (LdsBytes > Chip::LdsBytes)
    return Refuse(Twine(LdsBytes) + " bytes of LDS");
  if (ScratchBytes > MaxScratchBytes)
    return Refuse(Twine(ScratchBytes) + " bytes of scratch");

  // The hardware hands out both in granules.
  LdsBytes = alignTo(LdsBytes, 512);
  ScratchBytes = alignTo(ScratchBytes, 16);
  for (unsigned I = 0; I < 3; ++I)
    NumGroups[I] = divideCeil(uint64_t(GridSize[I]), GroupSize[I]);
  return Error::success();
}

std::string Launch::kernelName() const {
  StringRef Name = Object->symbolAt(KernelAddress).first;
  Name.consume_back(".kd");
  return demangle(Name);
}

} // namespace warpwave::sim
