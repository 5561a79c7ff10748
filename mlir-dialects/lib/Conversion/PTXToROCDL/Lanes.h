//===- Lanes.h - 32-lane warps on waves of 32 or 64 lanes -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A 64-lane wave holds two warps, in its low and high halves. Lane numbers and
// masks here are those of the thread's own warp unless they say "wave".
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_LIB_CONVERSION_PTXTOROCDL_LANES_H
#define WARPWAVE_LIB_CONVERSION_PTXTOROCDL_LANES_H

#include "Emitter.h"

namespace mlir::ptx {

Value getWaveLane(Emitter &b);
Value getLane(Emitter &b);

/// The active lanes of the wave in which `predicate` holds, as an i32 or i64.
Value getWaveBallot(Emitter &b, Value predicate);
/// The thread's warp's part of a wave's mask.
Value getWarpMask(Emitter &b, Value waveMask);
Value getBallot(Emitter &b, Value predicate);

/// The 32-bit `value` of lane `lane`, which is from 0 to 31 and may vary.
Value readLane(Emitter &b, Value value, Value lane);
/// That of the lane `distance` above, which means nothing outside the warp.
Value readLaneAt(Emitter &b, Value value, int distance);

/// For each lane, the lane that it reads, or `anyLane`.
using LaneTable = std::array<int, warpwave::warpSize>;
constexpr int anyLane = -1;
LaneTable tabulateLanes(function_ref<int(int)> getSource);

/// Moves an i32 between lanes without computing addresses, or returns null if
/// the target has no way to do that.
Value tryPermuteLanes(Emitter &b, Value value, const LaneTable &sources);

} // namespace mlir::ptx

#endif // WARPWAVE_LIB_CONVERSION_PTXTOROCDL_LANES_H
