//===- Fragment.h - A matrix that is spread over a warp ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_LIB_CONVERSION_PTXTOROCDL_FRAGMENT_H
#define WARPWAVE_LIB_CONVERSION_PTXTOROCDL_FRAGMENT_H

#include "Emitter.h"
#include "warpwave/Conversion/MatrixLayout.h"

namespace mlir::ptx {

Value evaluateOnLane(Emitter &b, LaneFunction function);

/// Each lane reads the 32- or 64-bit `value` of the lane that `getSource`
/// names. Only the result of lanes for which `isWanted` holds is defined.
Value moveAcrossLanes(
    Emitter &b, Value value, LaneFunction getSource,
    function_ref<bool(unsigned)> isWanted = [](unsigned) { return true; });

struct Fragment {
  /// The register for `position`, of which only the register bits count.
  Value operator[](Position position) const;

  /// The same matrix with other lane bits, and the rest in registers. Bits that
  /// the matrix does not have make copies.
  Fragment spread(Emitter &b, const LaneBits &lanes) const;
  Fragment convert(Emitter &b, const Layout &to) const;

  /// Makes two registers of each, with `bit` telling them apart. The bits of
  /// the same axis must leave room for it.
  Fragment split(Position bit, function_ref<Values(Value)> getHalves) const;

  Layout layout;
  Values registers;
};

} // namespace mlir::ptx

#endif // WARPWAVE_LIB_CONVERSION_PTXTOROCDL_FRAGMENT_H
