//===- Lanes.cpp - 32-lane warps on waves of 32 or 64 lanes ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Lanes.h"

using namespace mlir;
using namespace mlir::ptx;

static constexpr int lanes = warpwave::warpSize;
/// DPP and permlane work on rows of this many lanes.
static constexpr int rowSize = 16;

Value ptx::getWaveLane(Emitter &b) {
  Value lane = b.make<ROCDL::MbcntLoOp>(b.getI32Type(), {b.i32(-1), b.i32(0)});
  if (b.getTarget().hasTwoWarpsPerWave())
    lane = b.make<ROCDL::MbcntHiOp>(b.getI32Type(), {b.i32(-1), lane});
  return lane;
}

Value ptx::getLane(Emitter &b) { return b.bitAnd(getWaveLane(b), lanes - 1); }

Value ptx::getWaveBallot(Emitter &b, Value predicate) {
  return b.make<ROCDL::BallotOp>(b.getIntegerType(b.getTarget().getWaveSize()),
                                 predicate);
}

Value ptx::getWarpMask(Emitter &b, Value waveMask) {
  if (!b.getTarget().hasTwoWarpsPerWave())
    return waveMask;
  Value firstLane = b.bitAnd(getWaveLane(b), lanes);
  return b.resize(b.lshr(waveMask, b.resize(firstLane, 64)), lanes);
}

Value ptx::getBallot(Emitter &b, Value predicate) {
  return getWarpMask(b, getWaveBallot(b, predicate));
}

static Value permute(Emitter &b, Value value, Value address) {
  return b.bitcast(
      b.make<ROCDL::DsBpermuteOp>(b.getI32Type(), {address, b.toBits(value)}),
      value.getType());
}

Value ptx::readLane(Emitter &b, Value value, Value lane) {
  if (b.getTarget().hasTwoWarpsPerWave())
    lane = b.bitOr(lane, b.bitAnd(getWaveLane(b), lanes));
  return permute(b, value, b.shl(lane, 2));
}

Value ptx::readLaneAt(Emitter &b, Value value, int distance) {
  // The address wraps round, and a positive offset is part of the instruction.
  int offset = distance & (b.getTarget().getWaveSize() - 1);
  return permute(b, value, b.add(b.shl(getWaveLane(b), 2), 4 * offset));
}

LaneTable ptx::tabulateLanes(function_ref<int(int)> getSource) {
  LaneTable table;
  for (int lane : llvm::seq(lanes))
    table[lane] = getSource(lane);
  return table;
}

static bool fits(const LaneTable &sources, function_ref<int(int)> getSource) {
  return llvm::all_of(llvm::seq(lanes), [&](int lane) {
    return sources[lane] == anyLane || sources[lane] == getSource(lane);
  });
}

/// Packs a selector for each place in a group of `size` lanes, if all groups
/// agree. Each group must read the group that is `distance` lanes from it.
static std::optional<uint64_t> getSelectors(const LaneTable &sources, int size,
                                            int distance) {
  SmallVector<int, rowSize> selectors(size);
  for (auto [lane, source] : llvm::enumerate(sources))
    if (source != anyLane)
      selectors[lane % size] = source % size;
  if (!fits(sources, [&](int lane) {
        return ((lane & -size) ^ distance) + selectors[lane % size];
      }))
    return std::nullopt;
  uint64_t packed = 0;
  for (int selector : llvm::reverse(selectors))
    packed = packed * size + selector;
  return packed;
}

static std::optional<unsigned> findDPPControl(const warpwave::Target &target,
                                              const LaneTable &sources) {
  enum : unsigned {
    RowShl = 0x100,
    RowShr = 0x110,
    RowRor = 0x120,
    WaveShl1 = 0x130,
    WaveShr1 = 0x138,
    RowMirror = 0x140,
    RowHalfMirror = 0x141,
    RowShare = 0x150,
    RowXmask = 0x160
  };
  auto fitsInRow = [&](auto getPlace) {
    return fits(sources, [&](int lane) {
      int place = getPlace(lane % rowSize);
      return place < 0 || place >= rowSize ? anyLane
                                           : (lane & -rowSize) + place;
    });
  };

  if (std::optional<uint64_t> quadPerm = getSelectors(sources, 4, 0))
    return *quadPerm;
  if (fitsInRow([](int place) { return place ^ 15; }))
    return RowMirror;
  if (fitsInRow([](int place) { return place ^ 7; }))
    return RowHalfMirror;
  for (int n : llvm::seq(1, rowSize)) {
    if (fitsInRow([&](int place) { return place + n; }))
      return RowShl + n;
    if (fitsInRow([&](int place) { return place - n; }))
      return RowShr + n;
    if (fitsInRow([&](int place) { return (place - n) & 15; }))
      return RowRor + n;
  }
  if (!target.hasPermlane16()) {
    if (fits(sources, [](int lane) { return lane + 1; }))
      return WaveShl1;
    if (fits(sources, [](int lane) { return lane - 1; }))
      return WaveShr1;
    return std::nullopt;
  }
  for (int n : llvm::seq(rowSize)) {
    if (fitsInRow([&](int) { return n; }))
      return RowShare + n;
    if (fitsInRow([&](int place) { return place ^ n; }))
      return RowXmask + n;
  }
  return std::nullopt;
}

/// ds_swizzle's bit mode reads lane ((lane & and) | or) ^ xor.
static std::optional<unsigned> findSwizzle(const LaneTable &sources) {
  int first = llvm::find_if(sources, [](int s) { return s != anyLane; }) -
              sources.begin();
  for (int kept : llvm::seq(lanes)) {
    int flipped = (first & kept) ^ sources[first];
    if (fits(sources, [&](int lane) { return (lane & kept) ^ flipped; }))
      return kept | flipped << 10;
  }
  return std::nullopt;
}

static Value tryPermlane(Emitter &b, Value value, const LaneTable &sources) {
  for (int distance : {0, rowSize})
    if (std::optional<uint64_t> selectors =
            getSelectors(sources, rowSize, distance))
      return b.intrinsic(distance ? "llvm.amdgcn.permlanex16"
                                  : "llvm.amdgcn.permlane16",
                         b.getI32Type(),
                         {b.poison(b.getI32Type()), value, b.i32(*selectors),
                          b.i32(*selectors >> 32), b.i1(false), b.i1(true)});
  return nullptr;
}

Value ptx::tryPermuteLanes(Emitter &b, Value value, const LaneTable &sources) {
  const warpwave::Target &target = b.getTarget();
  Type i32 = b.getI32Type();
  if (fits(sources, [](int lane) { return lane; }))
    return value;
  if (!target.hasTwoWarpsPerWave() && llvm::all_equal(sources))
    return b.make<ROCDL::ReadlaneOp>(i32, {value, b.i32(sources[0])});
  if (std::optional<unsigned> control = findDPPControl(target, sources))
    return ROCDL::DPPUpdateOp::create(b, i32, b.poison(i32), value, *control,
                                      /*rowMask=*/0xf, /*bankMask=*/0xf,
                                      /*boundCtrl=*/true);
  if (target.hasPermlane16())
    if (Value moved = tryPermlane(b, value, sources))
      return moved;
  if (std::optional<unsigned> pattern = findSwizzle(sources))
    return b.make<ROCDL::DsSwizzleOp>(i32, {value, b.i32(*pattern)});
  return nullptr;
}
