//===- Chip.cpp - The chips that can be simulated -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Machine/Chip.h"

#include "llvm/BinaryFormat/ELF.h"

using namespace llvm::ELF;

namespace warpwave::sim {

static constexpr Chip Chips[] = {
    {"gfx90a", Generation::CDNA2, ":sramecc+:xnack-",
     EF_AMDGPU_MACH_AMDGCN_GFX90A, EF_AMDGPU_MACH_AMDGCN_GFX90A, 0x740f},
    {"gfx942", Generation::CDNA3, ":sramecc+:xnack-",
     EF_AMDGPU_MACH_AMDGCN_GFX942, EF_AMDGPU_MACH_AMDGCN_GFX9_4_GENERIC,
     0x74a1},
    {"gfx1030", Generation::RDNA2, "", EF_AMDGPU_MACH_AMDGCN_GFX1030,
     EF_AMDGPU_MACH_AMDGCN_GFX10_3_GENERIC, 0x73bf},
    {"gfx1100", Generation::RDNA3, "", EF_AMDGPU_MACH_AMDGCN_GFX1100,
     EF_AMDGPU_MACH_AMDGCN_GFX11_GENERIC, 0x744c},
    {"gfx1201", Generation::RDNA4, "", EF_AMDGPU_MACH_AMDGCN_GFX1201,
     EF_AMDGPU_MACH_AMDGCN_GFX12_GENERIC, 0x7550},
};

ArrayRef<Chip> Chip::all() { return Chips; }

const Chip *Chip::find(StringRef Name) {
  for (const Chip &C : Chips)
    if (C.Name == Name)
      return &C;
  return nullptr;
}

} // namespace warpwave::sim
