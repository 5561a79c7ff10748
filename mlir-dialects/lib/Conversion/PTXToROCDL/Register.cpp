//===- Register.cpp - Moves and special registers -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Lanes.h"
#include "warpwave/Dialect/PTX/RegisterOps.h"

using namespace mlir;
using namespace mlir::ptx;

static Value lowerMov(MovOp op, Emitter &b) {
  return b.bitcast(op.getA(), op.getD().getType());
}

/// Loads a field of the launch's implicit arguments or dispatch packet.
static Value loadLaunchField(Emitter &b, StringRef base, unsigned offset,
                             unsigned width) {
  Value start =
      b.intrinsic(base, getPointerType(b.getContext(), StateSpace::Const));
  auto load = LLVM::LoadOp::create(b, b.getIntegerType(width),
                                   b.offset(start, offset), width / 8);
  load.setInvariant(true);
  return b.resize(load, 32);
}

static Value getThreadIndex(Emitter &b, unsigned dimension) {
  static constexpr StringLiteral names[] = {
      ROCDL::ThreadIdXOp::getOperationName(),
      ROCDL::ThreadIdYOp::getOperationName(),
      ROCDL::ThreadIdZOp::getOperationName()};
  return b.make(names[dimension], b.getI32Type(), {});
}

static Value getBlockIndex(Emitter &b, unsigned dimension) {
  static constexpr StringLiteral names[] = {
      ROCDL::BlockIdXOp::getOperationName(),
      ROCDL::BlockIdYOp::getOperationName(),
      ROCDL::BlockIdZOp::getOperationName()};
  return b.make(names[dimension], b.getI32Type(), {});
}

// The offsets are those of code object v5. A CUDA grid has no partial blocks.
static Value getBlockSize(Emitter &b, unsigned dimension) {
  return loadLaunchField(b, "llvm.amdgcn.implicitarg.ptr", 12 + 2 * dimension,
                         16);
}

static Value getGridSize(Emitter &b, unsigned dimension) {
  return loadLaunchField(b, "llvm.amdgcn.implicitarg.ptr", 4 * dimension, 32);
}

static Value getTotalSharedSize(Emitter &b) {
  return loadLaunchField(b, "llvm.amdgcn.dispatch.ptr", 28, 32);
}

static Value getWarpIndex(Emitter &b) {
  Value thread = getThreadIndex(b, 2);
  for (unsigned dimension : {1, 0})
    thread = b.add(b.mul(thread, getBlockSize(b, dimension)),
                   getThreadIndex(b, dimension));
  return b.lshr(thread, llvm::Log2_32(warpwave::warpSize));
}

/// Joins the hardware's numbers for the engine, array and compute unit.
static Value getProcessorIndex(Emitter &b) {
  Value index = b.i32(0);
  for (auto [reg, offset, width] : b.getTarget().getProcessorIdFields()) {
    Value field = b.intrinsic("llvm.amdgcn.s.getreg", b.getI32Type(),
                              b.i32(reg | offset << 6 | (width - 1) << 11));
    index = b.bitOr(b.shl(index, width), field);
  }
  return index;
}

static Value getProcessorLimit(Emitter &b) {
  unsigned bits = 0;
  for (const warpwave::HardwareField &field :
       b.getTarget().getProcessorIdFields())
    bits += field.width;
  return b.i32(1 << bits);
}

static Value getClock(Emitter &b) {
  const warpwave::Target &target = b.getTarget();
  return b.intrinsic(target.hasMemoryTime()           ? "llvm.amdgcn.s.memtime"
                     : target.hasNarrowCycleCounter() ? "llvm.readsteadycounter"
                                                      : "llvm.readcyclecounter",
                     b.getI64Type());
}

static Value getNanoseconds(Emitter &b) {
  return b.mul(b.intrinsic("llvm.readsteadycounter", b.getI64Type()),
               b.getTarget().getNanosecondsPerTick());
}

static Value lowerSreg(SregOp op, Emitter &b) {
  using enum SpecialRegister;
  switch (op.getReg()) {
  case Laneid:
    return getLane(b);
  case Warpid:
    return getWarpIndex(b);
  case Nwarpid:
    return b.i32(1024 / warpwave::warpSize);
  case Smid:
    return getProcessorIndex(b);
  case Nsmid:
    return getProcessorLimit(b);
  case Lanemask_eq:
    return b.shl(1, getLane(b));
  case Lanemask_le:
    return b.bitNot(b.shl(-2, getLane(b)));
  case Lanemask_lt:
    return b.bitNot(b.shl(-1, getLane(b)));
  case Lanemask_ge:
    return b.shl(-1, getLane(b));
  case Lanemask_gt:
    return b.shl(-2, getLane(b));
  case Clock:
    return b.resize(getClock(b), 32);
  case Clock_hi:
    return b.resize(b.lshr(getClock(b), 32), 32);
  case Clock64:
    return getClock(b);
  case Globaltimer_lo:
    return b.resize(getNanoseconds(b), 32);
  case Globaltimer_hi:
    return b.resize(b.lshr(getNanoseconds(b), 32), 32);
  case Globaltimer:
    return getNanoseconds(b);
  case Gridid:
    return b.intrinsic("llvm.amdgcn.dispatch.id", b.getI64Type());
  case Total_smem_size:
    return getTotalSharedSize(b);
  case Dynamic_smem_size:
    return b.sub(getTotalSharedSize(b),
                 b.intrinsic("llvm.amdgcn.groupstaticsize", b.getI32Type()));
  default:
    // What is left is an index or size, or belongs to NVIDIA's profiler or
    // driver.
    if (op.getReg() > Nctaid_z)
      return b.constant(op.getD().getType(), 0);
    unsigned index = llvm::to_underlying(op.getReg());
    return std::array{getThreadIndex, getBlockSize, getBlockIndex,
                      getGridSize}[index / 3](b, index % 3);
  }
}

namespace mlir::ptx {
void addRegisterLowerings(Lowerings &lowerings) {
  lowerings.addAll(lowerMov, lowerSreg);
}
} // namespace mlir::ptx
