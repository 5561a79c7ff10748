//===- Atomic.cpp - Atomics and fences ------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Ordering.h"
#include "warpwave/Dialect/PTX/AtomicOps.h"

using namespace mlir;
using namespace mlir::ptx;

static LLVM::AtomicBinOp getBinOp(AtomicOperation operation, ScalarType type) {
  using enum LLVM::AtomicBinOp;
  switch (operation) {
  case AtomicOperation::And:
    return _and;
  case AtomicOperation::Or:
    return _or;
  case AtomicOperation::Xor:
    return _xor;
  case AtomicOperation::Add:
    return isFloat(type) ? fadd : add;
  case AtomicOperation::Inc:
    return uinc_wrap;
  case AtomicOperation::Dec:
    return udec_wrap;
  case AtomicOperation::Min:
    return isSigned(type) ? min : umin;
  case AtomicOperation::Max:
    return isSigned(type) ? max : umax;
  default:
    return xchg;
  }
}

template <typename Op> static Value update(Op op, Emitter &b) {
  auto atomic = LLVM::AtomicRMWOp::create(
      b, getBinOp(op.getOp(), op.getTy()), op.getA(), op.getB(),
      getOrdering(op.getSem()), getSyncScope(op.getScope()),
      getBitWidth(op.getTy()) / 8);
  // Without these promises, which HIP makes by default too, LLVM turns most
  // atomics into loops that are safe across PCIe.
  auto *rocdl = b.getContext()->getLoadedDialect<ROCDL::ROCDLDialect>();
  if (op.getScope() != Scope::Sys) {
    rocdl->getNoRemoteMemoryAttrHelper().setAttr(atomic, b.getUnitAttr());
    rocdl->getNoFineGrainedMemoryAttrHelper().setAttr(atomic, b.getUnitAttr());
  }
  if (op.getTy() == ScalarType::F32)
    rocdl->getIgnoreDenormalModeAttrHelper().setAttr(atomic, b.getUnitAttr());
  return atomic;
}

static Value lowerAtom(AtomOp op, Emitter &b) {
  if (op.getOp() != AtomicOperation::Cas)
    return update(op, b);
  bool acquires =
      op.getSem() == Semantics::Acquire || op.getSem() == Semantics::Acq_rel;
  Value pair = LLVM::AtomicCmpXchgOp::create(
      b, op.getA(), op.getB(), op.getC(), getOrdering(op.getSem()),
      getOrdering(acquires ? Semantics::Acquire : Semantics::Relaxed),
      getSyncScope(op.getScope()), getBitWidth(op.getTy()) / 8);
  return LLVM::ExtractValueOp::create(b, pair, 0);
}

static void lowerRed(RedOp op, Emitter &b) { update(op, b); }

static void lowerFence(FenceOp op, Emitter &b) {
  emitFence(
      b,
      op.getSem().value_or(op.getMembar() ? Semantics::Sc : Semantics::Acq_rel),
      op.getScope().value_or(Scope::Gpu));
}

namespace mlir::ptx {
void addAtomicLowerings(Lowerings &lowerings) {
  lowerings.addAll(lowerAtom, lowerRed, lowerFence);
}
} // namespace mlir::ptx
