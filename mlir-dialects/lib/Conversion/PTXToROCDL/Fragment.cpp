//===- Fragment.cpp - A matrix that is spread over a warp -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Fragment.h"
#include "Lanes.h"
#include <map>

using namespace mlir;
using namespace mlir::ptx;

static constexpr unsigned laneBitCount = std::tuple_size_v<LaneBits>;

Position ptx::getPosition(ArrayRef<Position> bits, unsigned number) {
  Position position = 0;
  for (auto [index, bit] : llvm::enumerate(bits))
    if (number >> index & 1)
      position |= bit;
  return position;
}

Position ptx::unite(ArrayRef<Position> bits) { return getPosition(bits, ~0u); }

RegisterBits ptx::separate(Position all) {
  RegisterBits bits;
  for (; all; all &= all - 1)
    bits.push_back(all & -all);
  return bits;
}

/// The lane or register that holds `position`. Where there is a choice, it
/// agrees with `preferred`.
static unsigned findHolder(ArrayRef<Position> bits, Position position,
                           unsigned preferred = 0) {
  unsigned number = 0;
  for (auto [index, bit] : llvm::enumerate(bits))
    if (bit ? position & bit : preferred >> index & 1)
      number |= 1u << index;
  return number;
}

Value ptx::evaluateOnLane(Emitter &b,
                          function_ref<unsigned(unsigned)> function) {
  // Bits that move by the same distance move together.
  std::map<int, unsigned> masksByDistance;
  for (unsigned from : llvm::seq(laneBitCount))
    for (unsigned to : separate(function(1u << from) ^ function(0)))
      masksByDistance[llvm::countr_zero(to) - int(from)] |= 1u << from;

  Value lane = getLane(b), result = b.i32(0);
  for (auto [distance, mask] : masksByDistance) {
    Value bits = b.bitAnd(lane, mask);
    result = b.bitOr(result, distance < 0 ? b.lshr(bits, -distance)
                                          : b.shl(bits, distance));
  }
  return b.bitXor(result, function(0));
}

Value ptx::moveAcrossLanes(Emitter &b, Value value,
                           function_ref<unsigned(unsigned)> getSource,
                           function_ref<bool(unsigned)> isWanted) {
  LaneTable table = tabulateLanes([&](int lane) {
    return isWanted(lane) ? int(getSource(lane)) : anyLane;
  });
  // Permuting takes three instructions if only some lanes read the other half.
  unsigned halvesRead = 0;
  for (auto [lane, source] : llvm::enumerate(table))
    if (source != anyLane)
      halvesRead |= 1u << ((lane ^ source) >> 4);
  bool isMixed = halvesRead == 0b11;

  Type type = value.getType(), words = b.getI32Type();
  if (getBitWidth(type) == 64)
    words = VectorType::get(2, words);
  Values moved = b.unpack(b.bitcast(value, words));
  for (Value &word : moved) {
    Value permuted = isMixed ? nullptr : tryPermuteLanes(b, word, table);
    word =
        permuted ? permuted : readLane(b, word, evaluateOnLane(b, getSource));
  }
  return b.bitcast(b.pack(moved), type);
}

Value Fragment::operator[](Position position) const {
  return registers[findHolder(layout.registers, position)];
}

static Value isLaneBitSet(Emitter &b, unsigned bit) {
  return b.ne(b.bitAnd(getLane(b), bit), 0);
}

/// Gives each lane what `from` has at `offset` xor the lane's own position.
/// A shuffle reads the same register in all lanes, so each lane bit in
/// `undecided`, which picks the register, doubles the shuffles. The lane bits
/// in `decided` are known to equal those of `example`.
static Value fetch(Emitter &b, const Fragment &from, const LaneBits &lanes,
                   Position offset, unsigned undecided, unsigned decided = 0,
                   unsigned example = 0) {
  if (unsigned bit = undecided & -undecided) {
    Value ifSet = fetch(b, from, lanes, offset, undecided ^ bit, decided | bit,
                        example | bit);
    Value ifClear =
        fetch(b, from, lanes, offset, undecided ^ bit, decided | bit, example);
    return b.select(isLaneBitSet(b, bit), ifSet, ifClear);
  }
  return moveAcrossLanes(
      b, from[offset ^ getPosition(lanes, example)],
      [&](unsigned lane) {
        return findHolder(from.layout.lanes, offset ^ getPosition(lanes, lane),
                          lane);
      },
      [&](unsigned lane) { return (lane & decided) == example; });
}

/// The lanes that have `inLane` exchange the registers that `inRegister` tells
/// apart.
static void skew(Emitter &b, Fragment &fragment, Position inLane,
                 Position inRegister) {
  Value swaps = isLaneBitSet(b, findHolder(fragment.layout.lanes, inLane));
  unsigned partner = findHolder(fragment.layout.registers, inRegister);
  Values before = fragment.registers;
  for (auto [index, value] : llvm::enumerate(fragment.registers))
    value = b.select(swaps, before[index ^ partner], before[index]);
}

Fragment Fragment::convert(Emitter &b, const Layout &to) const {
  // Where one bit leaves the registers and another enters them, skewing both
  // sides lets all lanes read the same register, which halves the shuffles.
  RegisterBits leaving = separate(unite(layout.registers) & unite(to.lanes));
  RegisterBits entering = separate(unite(layout.lanes) & unite(to.registers));
  Fragment source = *this, result{to, {}};
  LaneBits lanes = to.lanes;
  for (auto [out, in] : llvm::zip(leaving, entering)) {
    skew(b, source, in, out);
    llvm::replace(lanes, out, in);
  }

  unsigned pickers = findHolder(lanes, unite(layout.registers));
  for (unsigned index : llvm::seq(to.getRegisterCount())) {
    Position offset = getPosition(to.registers, index);
    for (auto [out, in] : llvm::zip(leaving, entering))
      offset |= offset & in ? out : 0;
    result.registers.push_back(fetch(b, source, lanes, offset, pickers));
  }

  for (auto [out, in] : llvm::zip(leaving, entering))
    skew(b, result, out, in);
  return result;
}

Fragment Fragment::spread(Emitter &b, const LaneBits &lanes) const {
  return convert(b, {lanes, separate(layout.getExtent() & ~unite(lanes))});
}

Fragment Fragment::split(Position bit,
                         function_ref<Values(Value)> getHalves) const {
  Fragment result{layout, {}};
  result.layout.registers.insert(result.layout.registers.begin(), bit);
  for (Value whole : registers)
    llvm::append_range(result.registers, getHalves(whole));
  return result;
}
