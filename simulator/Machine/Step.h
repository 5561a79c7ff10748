//===- Step.h - The unit of execution ---------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An instruction is translated once, into a few steps: one for the operation,
// and one for each modifier that it uses. Steps work on a wave's register file,
// which is an array of slots the size of a host vector. A scalar register fills
// one slot with copies of its value, so vector steps read it as they read a
// vector register, but without advancing.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_SIMULATOR_MACHINE_STEP_H
#define WARPWAVE_SIMULATOR_MACHINE_STEP_H

#include "Common.h"

namespace warpwave::sim {

class Wave;

constexpr unsigned SlotLanes = 8;
constexpr unsigned MaxLanes = 64;
using Slot [[gnu::may_alias]] =
    uint32_t __attribute__((ext_vector_type(SlotLanes)));

inline bool anyLane(Slot Mask) {
  return !_mm256_testz_si256(__m256i(Mask), __m256i(Mask));
}

/// The layout of the register file. SGPRs come first, by their encoding.
namespace slots {
constexpr unsigned FlatScratch = 102, XnackMask = 104, Vcc = 106, Ttmp = 108,
                   M0 = 124, Exec = 126;
constexpr unsigned Scc = 128;
constexpr unsigned Mode = 129;
/// A pair that takes writes to `null`.
constexpr unsigned Discard = 130;
constexpr unsigned ScalarTemps = 132, NumScalarTemps = 16;
/// The integers that an instruction can name without a literal.
constexpr int MinConstant = -16, MaxConstant = 64;
constexpr unsigned Zero = ScalarTemps + NumScalarTemps - MinConstant;
/// A vector of each lane's number.
constexpr unsigned LaneIds = Zero + MaxConstant + 2;
/// Temporaries, VGPRs and AGPRs follow, each as long as the wave.
constexpr unsigned Vectors = LaneIds + MaxLanes / SlotLanes;
constexpr unsigned NumVectorTemps = 32, NumVgprs = 256, NumAgprs = 256;
constexpr unsigned Count =
    Vectors + (NumVectorTemps + NumVgprs + NumAgprs) * MaxLanes / SlotLanes;
} // namespace slots

/// Where in the register file a value of one or more dwords lies.
struct Location {
  uint16_t Index = slots::Zero;
  /// Bytes from one group of lanes to the next; 0 if all lanes are alike.
  uint8_t Stride = 0;
  /// Slots from one dword to the next.
  int8_t Next = 0;

  static constexpr Location scalar(unsigned Index) {
    return {uint16_t(Index), 0, 1};
  }
  static constexpr Location temporary(unsigned Number, unsigned WaveSize) {
    unsigned Length = WaveSize / SlotLanes;
    return {uint16_t(slots::Vectors + Number * Length), sizeof(Slot),
            int8_t(Length)};
  }
  static constexpr Location vgpr(unsigned Number, unsigned WaveSize) {
    return temporary(slots::NumVectorTemps + Number, WaveSize);
  }
  static constexpr Location laneIds() {
    return {slots::LaneIds, sizeof(Slot), 0};
  }

  bool isVector() const { return Stride; }
  Location dword(unsigned I) const {
    return {uint16_t(Index + I * Next), Stride, Next};
  }
};

struct Step;
using Handler = void (*)(Wave &, const Step &);

struct Step {
  Handler Run;
  Location Dst;
  std::array<Location, 4> Src;
  /// Takes a carry or a comparison: SCC, or a mask with a bit for each lane.
  Location Flag;
  /// Whatever else the handler needs.
  uint64_t Payload = 0;

  template <typename T> Step &with(T Value) {
    static_assert(sizeof(T) <= sizeof(Payload));
    std::memcpy(&Payload, &Value, sizeof(T));
    return *this;
  }
  template <typename T> T payload() const {
    T Value;
    std::memcpy(static_cast<void *>(&Value), &Payload, sizeof(T));
    return Value;
  }
};

} // namespace warpwave::sim

#endif // WARPWAVE_SIMULATOR_MACHINE_STEP_H
