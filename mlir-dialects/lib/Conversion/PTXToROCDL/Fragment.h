//===- Fragment.h - A matrix that is spread over a warp ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// In every layout that NVIDIA or AMD uses, each bit of the lane's number and of
// the register's number is one bit of an element's position in the matrix. So a
// layout is a short list of bits, and one routine converts between any two.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_LIB_CONVERSION_PTXTOROCDL_FRAGMENT_H
#define WARPWAVE_LIB_CONVERSION_PTXTOROCDL_FRAGMENT_H

#include "Emitter.h"

namespace mlir::ptx {

/// A place in the product D[m][n] += A[m][k] * B[k][n], with a byte for each
/// axis. Along k it counts registers, which may hold several elements.
using Position = uint32_t;

struct Axis {
  constexpr Position operator[](unsigned bit) const { return at(1u << bit); }
  constexpr Position at(unsigned index) const { return index << shift; }
  constexpr Position mask() const { return at(0xff); }
  constexpr unsigned indexOf(Position p) const { return (p & mask()) >> shift; }
  /// The bits that the indices below `size`, a power of two, have.
  constexpr Position below(unsigned size) const { return at(size - 1); }
  bool operator==(const Axis &) const = default;

  unsigned shift;
};

namespace axes {
/// `batch` numbers independent products.
inline constexpr Axis m{0}, n{8}, k{16}, batch{24};
} // namespace axes

/// For each bit of a number, the bit of the position that it stands for, or 0
/// if both values of the bit hold the same.
using LaneBits = std::array<Position, 5>;
using RegisterBits = SmallVector<Position, 8>;

Position getPosition(ArrayRef<Position> bits, unsigned number);
Position unite(ArrayRef<Position> bits);
/// The bits of `all`, lowest first.
RegisterBits separate(Position all);

struct Layout {
  Position getExtent() const { return unite(lanes) | unite(registers); }
  unsigned getRegisterCount() const { return 1u << registers.size(); }

  LaneBits lanes;
  RegisterBits registers;
};

/// Computes `function` of the lane's number. Each bit of the result must be
/// constant, or a bit of the number, which may be inverted.
Value evaluateOnLane(Emitter &b, function_ref<unsigned(unsigned)> function);

/// Each lane reads the 32- or 64-bit `value` of the lane that `getSource`
/// names, which is a function as above. Only the result of lanes for which
/// `isWanted` holds is defined.
Value moveAcrossLanes(
    Emitter &b, Value value, function_ref<unsigned(unsigned)> getSource,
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
