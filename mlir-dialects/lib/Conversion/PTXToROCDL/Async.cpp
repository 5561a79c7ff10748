//===- Async.cpp - mbarrier and asynchronous copies -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Ordering.h"
#include "warpwave/Dialect/PTX/AsyncOps.h"

using namespace mlir;
using namespace mlir::ptx;

// An mbarrier's word holds the pending arrivals in its low half, the expected
// ones above them, and the phase's parity in its top bit.
static constexpr unsigned expectedShift = 32, phaseShift = 63;
static constexpr int64_t countMask = (1 << 20) - 1;

static void lowerInit(MbarrierInitOp op, Emitter &b) {
  if (!op.getCount())
    return;
  Value count = b.resize(op.getCount(), 64);
  LLVM::StoreOp::create(b, b.bitOr(b.shl(count, expectedShift), count),
                        op.getA(), /*alignment=*/8);
}

/// Nobody may arrive for a phase before it has begun, so the last arrival can
/// start the next one with a second atomic.
static Value arrive(Emitter &b, Value address, Value count, bool drops) {
  Value step = drops ? b.bitOr(b.shl(count, expectedShift), count) : count;
  Value old = addInBlock(b, address, b.sub(0, step), Semantics::Release);
  Value now = b.sub(old, step);
  b.ifThen(b.eq(b.bitAnd(now, countMask), 0), [&] {
    Value expected = b.bitAnd(b.lshr(now, expectedShift), countMask);
    addInBlock(b, address, b.bitOr(expected, b.shl(b.i64(1), phaseShift)),
               Semantics::Relaxed);
  });
  return old;
}

static Value lowerArrive(MbarrierArriveOp op, Emitter &b) {
  return arrive(b, op.getA(),
                op.getCount() ? b.resize(op.getCount(), 64) : b.i64(1),
                op.getKind() == Arrival::Arrive_drop);
}

static Value lowerTest(MbarrierTestOp op, Emitter &b) {
  auto getParity = [&](Value word) {
    return b.resize(b.lshr(word, phaseShift), 1);
  };
  return b.ne(
      getParity(loadInBlock(b, b.getI64Type(), op.getA(), Semantics::Acquire)),
      op.getParity() ? b.resize(op.getPhase(), 1) : getParity(op.getPhase()));
}

static Value lowerPending(MbarrierPendingOp op, Emitter &b) {
  return b.bitAnd(b.resize(op.getState(), 32), countMask);
}

/// Copies the first `length` bytes over zeros, and reads no others.
static void copyPart(Emitter &b, Value to, Value from, Value length) {
  b.ifThen(b.ne(length, 0), [&] {
    b.doWhile(b.i32(0), [&](Values &index) {
      Value byte =
          LLVM::LoadOp::create(b, b.getI8Type(), b.offset(from, index[0]));
      LLVM::StoreOp::create(b, byte, b.offset(to, index[0]));
      index[0] = b.add(index[0], 1);
      return b.ult(index[0], length);
    });
  });
}

static void lowerCopy(CpAsyncOp op, Emitter &b) {
  uint64_t size = *getConstant(op.getSize());
  if (size != 4 && size != 8 && size != 16)
    return b.unsupported("the size must be 4, 8 or 16");
  Type type = VectorType::get(size / 4, b.getI32Type());
  Value length = op.getLength();
  Value isWhole = length           ? b.bitNot(b.ult(length, size))
                  : op.getIgnore() ? b.bitNot(op.getIgnore())
                                   : nullptr;
  auto load = [&] {
    return Values{LLVM::LoadOp::create(b, type, op.getFrom(), size)};
  };
  Values data = isWhole ? b.ifElse(isWhole, load,
                                   [&] { return Values{b.constant(type, 0)}; })
                        : load();
  LLVM::StoreOp::create(b, data[0], op.getTo(), size);
  if (length)
    copyPart(b, op.getTo(), op.getFrom(), b.select(isWhole, 0, length));
}

static void lowerWait(CpAsyncWaitOp, Emitter &) {}

/// Without .noinc the arrival only undoes the instruction's own increment.
static void lowerCopyArrive(CpAsyncArriveOp op, Emitter &b) {
  if (op.getNoinc())
    arrive(b, op.getA(), b.i64(1), /*drops=*/false);
  else
    emitFence(b, Semantics::Release, Scope::Cta);
}

namespace mlir::ptx {
void addAsyncLowerings(Lowerings &lowerings) {
  lowerings.addAll(lowerInit, lowerArrive, lowerTest, lowerPending, lowerCopy,
                   lowerWait, lowerCopyArrive);
}
} // namespace mlir::ptx
