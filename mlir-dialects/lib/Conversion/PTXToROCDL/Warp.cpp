//===- Warp.cpp - Warp collectives ----------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The lanes that an op names run it together, or else have exited: the pass for
// independent thread scheduling sees to that. But one execution may serve
// several groups, each with a mask of its own.
//
//===----------------------------------------------------------------------===//

#include "Lanes.h"
#include "warpwave/Dialect/PTX/WarpOps.h"

using namespace mlir;
using namespace mlir::ptx;

std::optional<int> ptx::getShuffleSource(StringRef mode, int lane, int operand,
                                         int control) {
  int segment = control >> 8 & 31, distance = operand & 31;
  int limit = (lane & segment) | (control & 31 & ~segment);
  int source = mode == "up"     ? lane - distance
               : mode == "down" ? lane + distance
               : mode == "bfly" ? lane ^ distance
                                : (lane & segment) | (distance & ~segment);
  if (mode == "up" ? source < limit : source > limit)
    return std::nullopt;
  return source;
}

/// A shuffle with constant operands, or null if it needs an address after all.
static Value tryFixedShuffle(ShflOp op, Emitter &b, int operand, int control,
                             Value isOutside) {
  auto wanted = op->getAttrOfType<IntegerAttr>(names::wantedLanes);
  bool someKeepTheirOwn = false;
  LaneTable sources = tabulateLanes([&](int lane) {
    if (wanted && !wanted.getValue()[lane])
      return anyLane;
    std::optional<int> source =
        getShuffleSource(stringifyEnum(op.getMode()), lane, operand, control);
    someKeepTheirOwn |= !source;
    return source.value_or(anyLane);
  });
  if (Value moved = tryPermuteLanes(b, op.getA(), sources))
    return someKeepTheirOwn ? b.select(isOutside, op.getA(), moved) : moved;
  bool isUp = op.getMode() == ShuffleMode::Up;
  if (someKeepTheirOwn || !(isUp || op.getMode() == ShuffleMode::Down))
    return nullptr;
  return readLaneAt(b, op.getA(), isUp ? -(operand & 31) : operand & 31);
}

static Values lowerShfl(ShflOp op, Emitter &b) {
  ShuffleMode mode = op.getMode();
  Value lane = getLane(b), distance = b.bitAnd(op.getB(), 31);
  Value segment = b.bitAnd(b.lshr(op.getC(), 8), 31);
  Value limit = b.blend(segment, lane, b.bitAnd(op.getC(), 31));
  Value source = mode == ShuffleMode::Up     ? b.sub(lane, distance)
                 : mode == ShuffleMode::Down ? b.add(lane, distance)
                 : mode == ShuffleMode::Bfly ? b.bitXor(lane, distance)
                                             : b.blend(segment, lane, distance);
  Value isOutside =
      mode == ShuffleMode::Up ? b.slt(source, limit) : b.slt(limit, source);

  std::optional<uint64_t> operand = getConstant(op.getB()),
                          control = getConstant(op.getC());
  Value read;
  if (operand && control)
    read = tryFixedShuffle(op, b, *operand, *control, isOutside);
  if (!read)
    read = readLane(b, op.getA(), b.select(isOutside, lane, source));
  return {read, b.bitNot(isOutside)};
}

/// The members in which `predicate` holds.
static Value vote(Emitter &b, Value predicate, Value members) {
  Value ballot = getBallot(b, predicate);
  return members ? b.bitAnd(ballot, members) : ballot;
}

static Value lowerVote(VoteOp op, Emitter &b) {
  auto nobodyHas = [&](Value predicate) {
    return b.eq(vote(b, predicate, op.getMembermask()), 0);
  };
  switch (op.getMode()) {
  case VoteMode::All:
    return nobodyHas(b.bitNot(op.getA()));
  case VoteMode::Any:
    return b.bitNot(nobodyHas(op.getA()));
  case VoteMode::Uni:
    return b.bitOr(nobodyHas(op.getA()), nobodyHas(b.bitNot(op.getA())));
  case VoteMode::Ballot:
    return vote(b, op.getA(), op.getMembermask());
  }
  llvm_unreachable("unknown vote mode");
}

static Value readWaveLane(Emitter &b, Value value, Value lane) {
  return b.make<ROCDL::ReadlaneOp>(value.getType(),
                                   {value, b.resize(lane, 32)});
}

static Value lowerMatchAny(MatchAnyOp op, Emitter &b) {
  b.remarkSlow("it loops over the distinct values");
  Value active = getWaveBallot(b, b.i1(true));
  Values last = b.doWhile({active, active}, [&](Values &variables) {
    Value &left = variables[0], &peers = variables[1];
    Value isSame =
        b.eq(op.getA(), readWaveLane(b, op.getA(), b.trailingZeros(left)));
    Value same = getWaveBallot(b, isSame);
    peers = b.select(isSame, same, peers);
    left = b.bitAnd(left, b.bitNot(same));
    return b.ne(left, 0);
  });
  return b.bitAnd(getWarpMask(b, last[1]), op.getMembermask());
}

static Values lowerMatchAll(MatchAllOp op, Emitter &b) {
  Value members = vote(b, b.i1(true), op.getMembermask());
  Value first = b.trailingZeros(members), differs = b.i1(false);
  for (unsigned shift = 0; shift < getBitWidth(op.getTy()); shift += 32) {
    Value word = b.resize(b.lshr(op.getA(), shift), 32);
    differs = b.bitOr(differs, b.ne(word, readLane(b, word, first)));
  }
  Value agree = b.eq(vote(b, differs, members), 0);
  return {b.select(agree, members, 0), agree};
}

static Value combine(ReduxOp op, Emitter &b, Value x, Value y) {
  switch (op.getOp()) {
  case Reduction::Add:
    return b.add(x, y);
  case Reduction::Min:
    return b.min(x, y, isSigned(op.getTy()));
  case Reduction::Max:
    return b.max(x, y, isSigned(op.getTy()));
  case Reduction::And:
    return b.bitAnd(x, y);
  case Reduction::Or:
    return b.bitOr(x, y);
  case Reduction::Xor:
    return b.bitXor(x, y);
  }
  llvm_unreachable("unknown reduction");
}

static Value getIdentity(ReduxOp op, Emitter &b) {
  if (isSigned(op.getTy()) && op.getOp() != Reduction::Add)
    return b.i32(op.getOp() == Reduction::Min ? INT32_MAX : INT32_MIN);
  return b.i32(
      op.getOp() == Reduction::Min || op.getOp() == Reduction::And ? -1 : 0);
}

/// Inactive lanes are woken to pass partial results on.
static Value reduceActiveLanes(ReduxOp op, Emitter &b) {
  Value value = b.intrinsic("llvm.amdgcn.set.inactive", b.getI32Type(),
                            {op.getA(), getIdentity(op, b)});
  // Mirroring does as well as swapping here, and every chip's DPP has it.
  for (int flip : {1, 2, 7, 15, 16})
    value = combine(op, b, value,
                    tryPermuteLanes(b, value, tabulateLanes([&](int i) {
                                      return i ^ flip;
                                    })));
  return b.intrinsic("llvm.amdgcn.strict.wwm", b.getI32Type(), value);
}

static Value reduceMembers(ReduxOp op, Emitter &b) {
  Value warpStart = b.bitAnd(getWaveLane(b), warpwave::warpSize);
  Values start = {getWaveBallot(b, b.i1(true)), getIdentity(op, b)};
  return b.doWhile(start, [&](Values &variables) {
    Value &left = variables[0], &total = variables[1];
    Value source = b.resize(b.trailingZeros(left), 32),
          lane = b.sub(source, warpStart);
    Value isMember = b.select(b.ult(lane, warpwave::warpSize),
                              b.resize(b.lshr(op.getMembermask(), lane), 1), 0);
    total = b.select(isMember,
                     combine(op, b, total, readWaveLane(b, op.getA(), source)),
                     total);
    left = b.bitAnd(left, b.sub(left, 1));
    return b.ne(left, 0);
  })[1];
}

static Value lowerRedux(ReduxOp op, Emitter &b) {
  if (getConstant(op.getMembermask()))
    return reduceActiveLanes(op, b);
  b.remarkSlow(
      "its mask is not a constant, and it loops if the lanes' masks differ");
  Value hasStrangers =
      b.ne(vote(b, b.i1(true), b.bitNot(op.getMembermask())), 0);
  return b.ifElse(
      b.eq(getWaveBallot(b, hasStrangers), 0),
      [&] { return Values{reduceActiveLanes(op, b)}; },
      [&] { return Values{reduceMembers(op, b)}; })[0];
}

static Value lowerActivemask(ActivemaskOp, Emitter &b) {
  return getBallot(b, b.i1(true));
}

static Values lowerElect(ElectOp op, Emitter &b) {
  Value leader = b.trailingZeros(vote(b, b.i1(true), op.getMembermask()));
  return {leader, b.eq(getLane(b), leader)};
}

namespace mlir::ptx {
void addWarpLowerings(Lowerings &lowerings) {
  lowerings.addAll(lowerShfl, lowerVote, lowerMatchAny, lowerMatchAll,
                   lowerRedux, lowerActivemask, lowerElect);
}
} // namespace mlir::ptx
