//===- Target.h - What the lowering asks about a chip -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_TARGET_TARGET_H
#define WARPWAVE_TARGET_TARGET_H

#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

namespace warpwave {

/// Threads in a CUDA warp, on every chip.
constexpr unsigned warpSize = 32;

enum class Generation {
  GCN5,
  CDNA1,
  CDNA2,
  CDNA3,
  CDNA4,
  RDNA1,
  RDNA2,
  RDNA3,
  RDNA4
};

/// Bits of a register that s_getreg reads.
struct HardwareField {
  unsigned reg, offset, width;
};

/// An AMD chip. Lowerings ask it named questions and never compare chip names.
class Target {
public:
  /// The error for a name that is not in Chips.def lists those that are.
  static llvm::Expected<Target> get(llvm::StringRef chip);

  llvm::StringRef getChip() const { return chip; }
  Generation getGeneration() const { return generation; }

  /// Whether LLVM gives the chip a feature such as "dot7-insts".
  bool hasFeature(llvm::StringRef name) const { return features.lookup(name); }

  unsigned getWaveSize() const { return isRDNA() ? 32 : 64; }
  bool hasTwoWarpsPerWave() const { return getWaveSize() > warpSize; }

  /// v_permlane16 and v_permlanex16, and DPP's row_share and row_xmask.
  bool hasPermlane16() const { return isRDNA(); }
  bool hasUnsignedDot4() const { return hasFeature("dot7-insts"); }
  bool hasSignedDot4() const { return hasFeature("dot1-insts"); }
  bool hasMixedSignDot4() const { return hasFeature("dot8-insts"); }
  bool hasImageInstructions() const { return hasFeature("image-insts"); }
  bool hasMFMA() const { return hasFeature("mai-insts"); }
  bool hasWMMA() const { return generation >= Generation::RDNA3; }

  bool hasMemoryTime() const { return hasFeature("s-memtime-inst"); }
  /// The period of the steady counter.
  unsigned getNanosecondsPerTick() const {
    return generation <= Generation::CDNA2 ? 40 : 10;
  }
  /// The fields that together tell compute units apart, coarsest first.
  llvm::SmallVector<HardwareField> getProcessorIdFields() const;

  /// Whether each half of a wave gives WMMA half of k, and not a copy of all.
  bool splitsWMMAOperands() const { return generation >= Generation::RDNA4; }
  bool hasWideBF16MFMA() const { return hasFeature("gfx90a-insts"); }
  bool hasHalfDot2() const { return hasFeature("dot10-insts"); }
  /// Instructions for NVIDIA's 8-bit floats. Those of CDNA3 have another bias.
  bool hasStandardFloat8() const {
    return generation == Generation::CDNA4 || generation == Generation::RDNA4;
  }

  /// s_round_mode and s_denorm_mode.
  bool hasModeInstructions() const { return isRDNA(); }
  /// Whether the result of v_rcp and its kin must be waited for.
  bool hasTranscendentalUseHazard() const {
    return generation == Generation::RDNA3;
  }

  /// Whether the cycle counter is too narrow to serve as a 64-bit clock.
  bool hasNarrowCycleCounter() const { return generation == Generation::RDNA3; }

private:
  Target(llvm::StringRef chip, Generation generation);
  bool isRDNA() const { return generation >= Generation::RDNA1; }

  llvm::StringRef chip;
  Generation generation;
  llvm::StringMap<bool> features;
};

} // namespace warpwave

#endif // WARPWAVE_TARGET_TARGET_H
