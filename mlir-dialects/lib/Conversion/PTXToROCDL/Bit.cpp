//===- Bit.cpp - Logic, shifts and bit fields -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Counts and selectors often become constants only after inlining. So these are
// plain IR that LLVM folds, and then matches with v_bfe, v_bfi and their kin.
//
//===----------------------------------------------------------------------===//

#include "Emitter.h"
#include "warpwave/Dialect/PTX/BitOps.h"

using namespace mlir;
using namespace mlir::ptx;

static Value lowerLogic(LogicOp op, Emitter &b) {
  return b.logic(op.getOp(), op.getA(), op.getB());
}

static Value lowerBits(BitsOp op, Emitter &b) {
  Value a = op.getA();
  switch (op.getOp()) {
  case BitFunction::Not:
    return b.bitNot(a);
  case BitFunction::Cnot:
    return b.resize(b.eq(a, 0), getBitWidth(op.getTy()));
  case BitFunction::Brev:
    return b.make<LLVM::BitReverseOp>(a.getType(), a);
  case BitFunction::Popc:
    return b.resize(b.popcount(a), 32);
  case BitFunction::Clz:
    return b.resize(b.leadingZeros(a), 32);
  }
  llvm_unreachable("unknown bit function");
}

namespace {
/// The last gate of a circuit for a truth table. Its inputs are tables too.
struct Gate {
  enum { Missing, Input, Xor, Blend } kind = Missing;
  uint8_t x, y, mask;
};
} // namespace

/// The tables of lop3's operands.
static constexpr uint8_t inputTables[] = {0xf0, 0xcc, 0xaa};

/// For each table, a circuit of the fewest v_xor and v_bfi. With constants, the
/// latter also stands for and, or and not.
static std::array<Gate, 256> findCircuits() {
  std::array<Gate, 256> gates;
  SmallVector<SmallVector<uint8_t>> byCost = {{0, 0xff}};
  llvm::append_range(byCost[0], inputTables);
  for (uint8_t table : byCost[0])
    gates[table].kind = Gate::Input;
  for (unsigned below = 0; llvm::is_contained(
           llvm::map_range(gates, std::mem_fn(&Gate::kind)), Gate::Missing);
       ++below) {
    SmallVector<uint8_t> &found = byCost.emplace_back();
    auto offer = [&](uint8_t table, Gate gate) {
      if (gates[table].kind == Gate::Missing) {
        gates[table] = gate;
        found.push_back(table);
      }
    };
    for (unsigned both : llvm::reverse(llvm::seq_inclusive(0u, below)))
      for (unsigned first : llvm::seq_inclusive(0u, both))
        for (uint8_t x : byCost[first])
          for (uint8_t y : byCost[both - first]) {
            if (both == below)
              offer(x ^ y, {Gate::Xor, x, y});
            for (uint8_t mask : byCost[below - both])
              offer((x & mask) | (y & ~mask), {Gate::Blend, x, y, mask});
          }
  }
  return gates;
}

static Value applyTable(Emitter &b, uint8_t table, ArrayRef<Value> inputs) {
  static const std::array<Gate, 256> gates = findCircuits();
  const Gate &gate = gates[table];
  if (gate.kind == Gate::Input) {
    size_t index = llvm::find(inputTables, table) - inputTables;
    return index < inputs.size() ? inputs[index] : b.i32(table ? -1 : 0);
  }
  Value y = applyTable(b, gate.y, inputs);
  Value differs = b.bitXor(applyTable(b, gate.x, inputs), y);
  if (gate.kind == Gate::Xor)
    return differs;
  // LLVM takes the other way to write a blend apart if its inputs are related.
  return b.bitXor(b.bitAnd(differs, applyTable(b, gate.mask, inputs)), y);
}

static Values lowerLop3(Lop3Op op, Emitter &b) {
  Value d = applyTable(b, *getConstant(op.getTable()),
                       {op.getA(), op.getB(), op.getC()});
  return {d, op.getOp() ? b.logic(*op.getOp(), b.ne(d, 0), op.getQ())
                        : b.i1(false)};
}

/// Shifts by a 32-bit count that may pass the width.
static Value shiftLeft(Emitter &b, Value a, Value count) {
  unsigned width = getBitWidth(a.getType());
  return b.select(b.ult(count, width), b.shl(a, b.resize(count, width)), 0);
}

static Value shiftRight(Emitter &b, Value a, Value count, bool sign) {
  unsigned width = getBitWidth(a.getType());
  if (sign)
    return b.ashr(a,
                  b.resize(b.min(count, width - 1, /*isSigned=*/false), width));
  return b.select(b.ult(count, width), b.lshr(a, b.resize(count, width)), 0);
}

static Value getLowMask(Emitter &b, Type type, Value length) {
  return b.bitNot(shiftLeft(b, b.constant(type, -1), length));
}

static Value extendLowBits(Emitter &b, Value a, Value length, bool sign) {
  if (!sign)
    return b.bitAnd(a, getLowMask(b, a.getType(), length));
  unsigned width = getBitWidth(a.getType());
  Value spare =
      b.resize(b.sub(width, b.min(length, width, /*isSigned=*/false)), width);
  return b.select(b.eq(length, 0), 0, b.ashr(b.shl(a, spare), spare));
}

static Value applyMode(Emitter &b, Overshift mode, Value count) {
  return mode == Overshift::Wrap ? b.bitAnd(count, 31) : count;
}

static Value lowerShift(ShiftOp op, Emitter &b) {
  return op.getOp() == ShiftKind::Shl
             ? shiftLeft(b, op.getA(), op.getB())
             : shiftRight(b, op.getA(), op.getB(), isSigned(op.getTy()));
}

static Value lowerShf(ShfOp op, Emitter &b) {
  bool isLeft = op.getDirection() == Direction::L;
  Values operands = {op.getB(), op.getA(), op.getC()};
  Value wrapped = isLeft ? b.make<LLVM::FshlOp>(b.getI32Type(), operands)
                         : b.make<LLVM::FshrOp>(b.getI32Type(), operands);
  if (op.getMode() == Overshift::Wrap)
    return wrapped;
  return b.select(b.ult(op.getC(), 32), wrapped,
                  isLeft ? op.getA() : op.getB());
}

static Value lowerBfind(BfindOp op, Emitter &b) {
  unsigned top = getBitWidth(op.getTy()) - 1;
  Value a = op.getA();
  if (isSigned(op.getTy()))
    a = b.bitXor(a, b.ashr(a, top));
  Value zeros = b.resize(b.leadingZeros(a), 32);
  return op.getShiftamt() ? b.select(b.eq(a, 0), -1, zeros) : b.sub(top, zeros);
}

static Value lowerFns(FnsOp op, Emitter &b) {
  // A downward search is an upward one in the reversed mask.
  Value isDown = b.slt(op.getOffset(), 0);
  Value mask =
      b.select(isDown, b.make<LLVM::BitReverseOp>(b.getI32Type(), op.getMask()),
               op.getMask());
  Value base = b.select(isDown, b.sub(31, op.getBase()), op.getBase());
  mask = b.bitAnd(mask,
                  shiftLeft(b, b.select(b.eq(op.getOffset(), 0), 1, -1), base));
  Value wanted = b.max(b.abs(op.getOffset()), 1, /*isSigned=*/false);

  Value position = b.i32(0);
  for (int step = 16; step; step /= 2) {
    Value next = b.add(position, step);
    Value below = b.popcount(b.bitAnd(mask, b.sub(b.shl(1, next), 1)));
    position = b.select(b.ult(below, wanted), next, position);
  }
  return b.select(b.ult(b.popcount(mask), wanted), -1,
                  b.select(isDown, b.sub(31, position), position));
}

static Value lowerBfe(BfeOp op, Emitter &b) {
  bool sign = isSigned(op.getTy());
  return extendLowBits(
      b, shiftRight(b, op.getA(), b.bitAnd(op.getPosition(), 0xff), sign),
      b.bitAnd(op.getLength(), 0xff), sign);
}

static Value lowerBfi(BfiOp op, Emitter &b) {
  Value position = b.bitAnd(op.getPosition(), 0xff);
  Value field =
      getLowMask(b, op.getA().getType(), b.bitAnd(op.getLength(), 0xff));
  return b.blend(shiftLeft(b, field, position),
                 shiftLeft(b, op.getA(), position), op.getB());
}

static Value lowerSzext(SzextOp op, Emitter &b) {
  return extendLowBits(b, op.getA(), applyMode(b, op.getMode(), op.getLength()),
                       isSigned(op.getTy()));
}

static Value lowerBmsk(BmskOp op, Emitter &b) {
  return shiftLeft(
      b,
      getLowMask(b, b.getI32Type(), applyMode(b, op.getMode(), op.getLength())),
      applyMode(b, op.getMode(), op.getPosition()));
}

/// The selectors that a mode has for c = 3, 2, 1 and 0.
static int64_t getSelectorTable(PermuteMode mode) {
  switch (mode) {
  case PermuteMode::F4e:
    return 0x6543'5432'4321'3210;
  case PermuteMode::B4e:
    return 0x0123'7012'6701'5670;
  case PermuteMode::Rc8:
    return 0x3333'2222'1111'0000;
  case PermuteMode::Ecl:
    return 0x3333'3222'3211'3210;
  case PermuteMode::Ecr:
    return 0x3210'2210'1110'0000;
  case PermuteMode::Rc16:
    return 0x3232'1010'3232'1010;
  }
  llvm_unreachable("unknown permute mode");
}

static Value lowerPrmt(PrmtOp op, Emitter &b) {
  Value nibbles = op.getC();
  if (op.getMode())
    nibbles = b.resize(b.lshr(getSelectorTable(*op.getMode()),
                              b.resize(b.shl(b.bitAnd(nibbles, 3), 4), 64)),
                       32);
  // v_perm takes a byte for each of PTX's nibbles.
  Value bytes = b.bitAnd(nibbles, 0xffff);
  bytes = b.bitAnd(b.bitOr(bytes, b.shl(bytes, 8)), 0x00ff00ff);
  bytes = b.bitOr(bytes, b.shl(bytes, 4));
  Value picked =
      b.intrinsic("llvm.amdgcn.perm", b.getI32Type(),
                  {op.getB(), op.getA(), b.bitAnd(bytes, 0x07070707)});
  if (op.getMode())
    return picked;

  // A nibble's top bit asks for the sign of the byte.
  auto spread = [&](Value word, unsigned bit) {
    return b.mul(b.bitAnd(b.lshr(word, bit), 0x01010101), 0xff);
  };
  return b.blend(spread(bytes, 3), spread(picked, 7), picked);
}

namespace mlir::ptx {
void addBitLowerings(Lowerings &lowerings) {
  lowerings.addAll(lowerLogic, lowerBits, lowerLop3, lowerShift, lowerShf,
                   lowerBfind, lowerFns, lowerBfe, lowerBfi, lowerSzext,
                   lowerBmsk, lowerPrmt);
}
} // namespace mlir::ptx
