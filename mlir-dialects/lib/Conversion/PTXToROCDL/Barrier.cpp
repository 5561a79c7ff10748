//===- Barrier.cpp - Barriers ---------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The hardware has one barrier, for the whole block. The others are built from
// warp collectives and shared memory in the first lowering step, so that the
// pass for independent thread scheduling sees their waits.
//
//===----------------------------------------------------------------------===//

#include "Lanes.h"
#include "Ordering.h"
#include "warpwave/Dialect/PTX/BarrierOps.h"

using namespace mlir;
using namespace mlir::ptx;

static void lowerBar(BarOp, Emitter &b) { ROCDL::BarrierOp::create(b); }

static void lowerBarWarp(BarWarpOp, Emitter &b) {
  LLVM::FenceOp::create(b, LLVM::AtomicOrdering::release, "wavefront");
  b.intrinsic("llvm.amdgcn.wave.barrier", nullptr);
  LLVM::FenceOp::create(b, LLVM::AtomicOrdering::acquire, "wavefront");
}

namespace {
/// The 16-bit fields of a counted barrier's word.
enum BarrierField { Arrived = 0, Sum = 16, LastSum = 32, Phase = 48 };
} // namespace

static Value getField(Emitter &b, Value word, BarrierField field) {
  return b.bitAnd(b.resize(b.lshr(word, field), 32), 0xffff);
}

/// Counts a warp and its `votes`, and returns the phase that it arrived in. The
/// last warp starts the next phase.
static Value arrive(Emitter &b, Value address, Value count, Value votes) {
  Value step = b.resize(b.bitOr(b.shl(votes, Sum), warpwave::warpSize), 64);
  Value first = loadInBlock(b, b.getI64Type(), address, Semantics::Relaxed);
  Values last = b.doWhile(first, [&](Values &variables) {
    Value &old = variables[0];
    Value counted = b.add(old, step);
    Value restarted =
        b.bitOr(b.shl(b.add(b.lshr(old, Phase), 1), Phase),
                b.shl(b.resize(getField(b, counted, Sum), 64), LastSum));
    Value pair = LLVM::AtomicCmpXchgOp::create(
        b, address, old,
        b.select(b.ult(getField(b, counted, Arrived), count), counted,
                 restarted),
        LLVM::AtomicOrdering::monotonic, LLVM::AtomicOrdering::monotonic,
        getSyncScope(Scope::Cta), /*alignment=*/8);
    old = LLVM::ExtractValueOp::create(b, pair, 0);
    return b.bitNot(LLVM::ExtractValueOp::create(b, pair, 1));
  });
  return getField(b, last[0], Phase);
}

/// Returns how many threads had `predicate`, if it waits.
static Value meet(Emitter &b, Value id, Value count, Value predicate,
                  bool waits) {
  constexpr unsigned barrierCount = 16;
  b.remarkSlow("warps count and spin in shared memory");
  Value words = b.getSharedVariable(
      names::barriers, LLVM::LLVMArrayType::get(b.getI64Type(), barrierCount));
  Value address = b.offset(words, b.mul(b.bitAnd(id, barrierCount - 1), 8));
  auto ballot = [&](Value vote) {
    return b.instruction("vote.sync.ballot.b32", {vote, b.i32(-1)})[0];
  };

  emitFence(b, Semantics::Release, Scope::Cta);
  Value leader = b.trailingZeros(ballot(b.i1(true)));
  Value votes = predicate ? b.popcount(ballot(predicate)) : b.i32(0);
  Value phase = b.ifElse(
      b.eq(getLane(b), leader),
      [&] { return Values{arrive(b, address, count, votes)}; },
      [&] { return Values{b.i32(0)}; })[0];
  if (!waits)
    return nullptr;

  phase = b.instruction("shfl.sync.idx.b32",
                        {phase, leader, b.i32(31), b.i32(-1)})[0];
  Values last = b.doWhile(b.i32(0), [&](Values &variables) {
    ROCDL::SSleepOp::create(b, 1);
    Value word = loadInBlock(b, b.getI64Type(), address, Semantics::Relaxed);
    variables[0] = getField(b, word, LastSum);
    Value isWaiting = b.eq(getField(b, word, Phase), phase);
    if (b.getTarget().hasTwoWarpsPerWave())
      return isWaiting;
    // This shows LLVM that the wave leaves the loop as one.
    return b.ne(getWaveBallot(b, isWaiting), 0);
  });
  emitFence(b, Semantics::Acquire, Scope::Cta);
  return last[0];
}

static void lowerBarCount(BarCountOp op, Emitter &b) {
  meet(b, op.getId(), op.getCount(), nullptr,
       op.getAction() == BarrierAction::Sync);
}

static Value countInBlock(Emitter &b, Value id, Value predicate) {
  Value total = b.getSharedVariable("ptx.barrier_sum", b.getI32Type());
  LLVM::StoreOp::create(b, b.i32(0), total);
  b.instruction("bar.sync", id);
  // LLVM makes one atomic of a wave's.
  b.ifThen(predicate,
           [&] { addInBlock(b, total, b.i32(1), Semantics::Relaxed); });
  b.instruction("bar.sync", id);
  Value count = LLVM::LoadOp::create(b, b.getI32Type(), total);
  b.instruction("bar.sync", id);
  return count;
}

static Value lowerBarRed(BarRedOp op, Emitter &b) {
  bool isAnd = op.getOp() == BarrierReduction::And;
  Value predicate = isAnd ? b.bitNot(op.getC()) : op.getC();
  Value count = op.getCount() ? meet(b, op.getId(), op.getCount(), predicate,
                                     /*waits=*/true)
                              : countInBlock(b, op.getId(), predicate);
  if (op.getOp() == BarrierReduction::Popc)
    return count;
  return isAnd ? b.eq(count, 0) : b.ne(count, 0);
}

namespace mlir::ptx {
void addBarrierLowerings(Lowerings &lowerings) {
  lowerings.addAll(lowerBar, lowerBarWarp, lowerBarCount, lowerBarRed);
}
} // namespace mlir::ptx
