//===- Fragment.cpp - A matrix that is spread over a warp -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Fragment.h"
#include "Lanes.h"

using namespace mlir;
using namespace mlir::ptx;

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

unsigned ptx::findHolder(ArrayRef<Position> bits, Position position,
                         unsigned preferred) {
  unsigned number = 0;
  for (auto [index, bit] : llvm::enumerate(bits))
    if (bit ? position & bit : preferred >> index & 1)
      number |= 1u << index;
  return number;
}

std::map<int, unsigned> ptx::getBitMoves(LaneFunction function,
                                         unsigned lanes) {
  std::map<int, unsigned> moves;
  for (unsigned from : separate(lanes - 1))
    for (unsigned to : separate(function(from) ^ function(0)))
      moves[llvm::countr_zero(to) - llvm::countr_zero(from)] |= from;
  return moves;
}

Value ptx::evaluateOnLane(Emitter &b, LaneFunction function) {
  Value lane = getLane(b), result = b.i32(0);
  for (auto [distance, mask] : getBitMoves(function, warpwave::warpSize)) {
    Value bits = b.bitAnd(lane, mask);
    result = b.bitOr(result, distance < 0 ? b.lshr(bits, -distance)
                                          : b.shl(bits, distance));
  }
  return b.bitXor(result, function(0));
}

Value ptx::moveAcrossLanes(Emitter &b, Value value, LaneFunction getSource,
                           function_ref<bool(unsigned)> isWanted) {
  LaneTable table = tabulateLanes([&](int lane) {
    return isWanted(lane) ? int(getSource(lane)) : anyLane;
  });
  Type type = value.getType(), words = b.getI32Type();
  if (getBitWidth(type) == 64)
    words = VectorType::get(2, words);
  Values moved = b.unpack(b.bitcast(value, words));
  for (Value &word : moved) {
    Value permuted = tryPermuteLanes(b, word, table);
    word =
        permuted ? permuted : readLane(b, word, evaluateOnLane(b, getSource));
  }
  return b.bitcast(b.pack(moved), type);
}

Value Fragment::operator[](Position position) const {
  return registers[findHolder(layout.registers, position)];
}

namespace {
struct WarpConverter : LayoutConverter<Value> {
  explicit WarpConverter(Emitter &b) : b(b) {}

  Value select(unsigned laneBit, Value ifSet, Value ifClear) override {
    return b.select(b.ne(b.bitAnd(getLane(b), laneBit), 0), ifSet, ifClear);
  }
  Value move(Value value, LaneFunction getSource,
             function_ref<bool(unsigned)> isWanted) override {
    return moveAcrossLanes(b, value, getSource, isWanted);
  }

  Emitter &b;
};
} // namespace

Fragment Fragment::convert(Emitter &b, const Layout &to) const {
  return {to, WarpConverter(b).convert(registers, layout, to)};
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
