//===- MatrixLayout.h - How a matrix is spread over lanes -------*- C++ -*-===//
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

#ifndef WARPWAVE_CONVERSION_MATRIXLAYOUT_H
#define WARPWAVE_CONVERSION_MATRIXLAYOUT_H

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/SmallVector.h"
#include <map>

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
/// if both values of the bit hold the same. Only a layout that spans both warps
/// of a wave uses the sixth bit of the lane.
using LaneBits = std::array<Position, 6>;
using RegisterBits = SmallVector<Position, 8>;

Position getPosition(ArrayRef<Position> bits, unsigned number);
Position unite(ArrayRef<Position> bits);
/// The bits of `all`, lowest first.
RegisterBits separate(Position all);
/// The lane or register that holds `position`. Where there is a choice, it
/// agrees with `preferred`.
unsigned findHolder(ArrayRef<Position> bits, Position position,
                    unsigned preferred = 0);

struct Layout {
  Position getExtent() const { return unite(lanes) | unite(registers); }
  unsigned getRegisterCount() const { return 1u << registers.size(); }

  LaneBits lanes;
  RegisterBits registers;
};

/// A function of the lane's number. Each bit of its result is constant, or a
/// bit of the number, which may be inverted.
using LaneFunction = function_ref<unsigned(unsigned)>;

/// The bits of a lane below `lanes` that `function` moves, by how far it moves
/// them to the left.
std::map<int, unsigned> getBitMoves(LaneFunction function, unsigned lanes);

/// Converts registers of any IR between layouts.
template <typename Value> class LayoutConverter {
public:
  using Registers = SmallVector<Value, 4>;

  virtual ~LayoutConverter() = default;

  Registers convert(Registers source, const Layout &from, const Layout &to) {
    // Where one bit leaves the registers and another enters them, skewing both
    // sides lets all lanes read the same register, which halves the shuffles.
    RegisterBits leaving = separate(unite(from.registers) & unite(to.lanes));
    RegisterBits entering = separate(unite(from.lanes) & unite(to.registers));
    LaneBits lanes = to.lanes;
    for (auto [out, in] : llvm::zip(leaving, entering)) {
      skew(source, from, in, out);
      llvm::replace(lanes, out, in);
    }

    Registers result;
    unsigned pickers = findHolder(lanes, unite(from.registers));
    for (unsigned index : llvm::seq(to.getRegisterCount())) {
      Position offset = getPosition(to.registers, index);
      for (auto [out, in] : llvm::zip(leaving, entering))
        offset |= offset & in ? out : 0;
      result.push_back(fetch(source, from, lanes, offset, pickers));
    }

    for (auto [out, in] : llvm::zip(leaving, entering))
      skew(result, to, out, in);
    return result;
  }

  /// Chooses by a bit of the lane's number.
  virtual Value select(unsigned laneBit, Value ifSet, Value ifClear) = 0;
  /// Each lane reads the `value` of the lane that `getSource` names. Only the
  /// result of lanes for which `isWanted` holds is defined.
  virtual Value move(Value value, LaneFunction getSource,
                     function_ref<bool(unsigned)> isWanted) = 0;

private:
  /// Gives each lane what `source` has at `offset` xor the lane's own position.
  /// A shuffle reads the same register in all lanes, so each lane bit in
  /// `undecided`, which picks the register, doubles the shuffles. The lane bits
  /// in `decided` are known to equal those of `example`.
  Value fetch(ArrayRef<Value> source, const Layout &from, const LaneBits &lanes,
              Position offset, unsigned undecided, unsigned decided = 0,
              unsigned example = 0) {
    if (unsigned bit = undecided & -undecided) {
      Value ifSet = fetch(source, from, lanes, offset, undecided ^ bit,
                          decided | bit, example | bit);
      Value ifClear = fetch(source, from, lanes, offset, undecided ^ bit,
                            decided | bit, example);
      return select(bit, ifSet, ifClear);
    }
    return move(
        source[findHolder(from.registers,
                          offset ^ getPosition(lanes, example))],
        [&](unsigned lane) {
          return findHolder(from.lanes, offset ^ getPosition(lanes, lane),
                            lane);
        },
        [&](unsigned lane) { return (lane & decided) == example; });
  }

  /// The lanes that have `inLane` exchange the registers that `inRegister`
  /// tells apart.
  void skew(Registers &registers, const Layout &layout, Position inLane,
            Position inRegister) {
    unsigned laneBit = findHolder(layout.lanes, inLane);
    unsigned partner = findHolder(layout.registers, inRegister);
    Registers before = registers;
    for (auto [index, value] : llvm::enumerate(registers))
      value = select(laneBit, before[index ^ partner], before[index]);
  }
};

} // namespace mlir::ptx

#endif // WARPWAVE_CONVERSION_MATRIXLAYOUT_H
