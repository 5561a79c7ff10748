//===- Chip.h - The chips that can be simulated -----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_SIMULATOR_MACHINE_CHIP_H
#define WARPWAVE_SIMULATOR_MACHINE_CHIP_H

#include "Common.h"

namespace warpwave::sim {

/// In order of encoding family: gfx9, then gfx10 to gfx12.
enum class Generation : uint8_t { CDNA2, CDNA3, RDNA2, RDNA3, RDNA4 };

struct Chip {
  llvm::StringLiteral Name;
  Generation Family;
  /// Settings that code objects may depend on, as in an HSA target ID.
  llvm::StringLiteral TargetFeatures;
  /// The EF_AMDGPU_MACH field of its own code objects, and of those for its
  /// whole family.
  unsigned ElfMachine, GenericMachine;
  unsigned PciId;

  /// A small GPU, so that grids that are sized to fill it stay small.
  static constexpr unsigned ComputeUnits = 8;
  static constexpr unsigned WavesPerComputeUnit = 32;
  static constexpr unsigned MaxWorkgroupSize = 1024;
  static constexpr unsigned LdsBytes = 64 << 10;
  static constexpr uint64_t MemoryBytes = 8ull << 30;

  static ArrayRef<Chip> all();
  static const Chip *find(StringRef Name);

  bool isCdna() const { return Family <= Generation::CDNA3; }
  bool isRdna4() const { return Family == Generation::RDNA4; }
  unsigned nativeWaveSize() const { return isCdna() ? 64 : 32; }
  bool hasHalfRegisters() const { return Family >= Generation::RDNA3; }
  /// Whether v0 starts with all three thread IDs, or v0 to v2 with one each.
  bool packsThreadIds() const { return Family != Generation::RDNA2; }
  /// Whether the hardware finds a wave's scratch without the help of an SGPR.
  bool hasArchitectedScratch() const {
    return Family == Generation::CDNA3 || Family >= Generation::RDNA3;
  }
};

} // namespace warpwave::sim

#endif // WARPWAVE_SIMULATOR_MACHINE_CHIP_H
