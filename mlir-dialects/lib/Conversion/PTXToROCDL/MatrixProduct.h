//===- MatrixProduct.h - Products on AMD's matrix units ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_LIB_CONVERSION_PTXTOROCDL_MATRIXPRODUCT_H
#define WARPWAVE_LIB_CONVERSION_PTXTOROCDL_MATRIXPRODUCT_H

#include "Fragment.h"

namespace mlir::ptx {

/// How the matrix units want a product laid out. An AMD instruction multiplies
/// an operand X of eight or sixteen rows with a Y of sixteen. Either may be
/// PTX's A, so Y is the longer one.
class NativeLayout {
public:
  /// `extent` has the bits of m and n.
  explicit NativeLayout(Position extent);

  /// The lane bits of A, for the axis m, or of B, for n. `splitDepth` is the
  /// bit of k by which RDNA4 divides the work between the halves of a wave.
  LaneBits getLanes(const warpwave::Target &target, Axis axis,
                    Position splitDepth) const;

  Axis x, y;
  /// It is the same on all chips.
  Layout accumulator;
};

/// A or B. Its registers are i32, or f64 for that type.
struct Multiplicand {
  Fragment fragment;
  ScalarType type;
};

struct ProductOptions {
  bool saturates = false;
  Rounding rounding = Rounding::Rn;
  /// What stands for the multiplication of single bits.
  BoolOp bitOperation = BoolOp::And;
};

/// A * B + C in the layout of C, whose registers are f32, f64 or i32.
Fragment multiplyAdd(Emitter &b, Multiplicand left, Multiplicand right,
                     const Fragment &addend, ProductOptions options);

} // namespace mlir::ptx

#endif // WARPWAVE_LIB_CONVERSION_PTXTOROCDL_MATRIXPRODUCT_H
