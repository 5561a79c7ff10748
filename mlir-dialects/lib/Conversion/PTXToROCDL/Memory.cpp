//===- Memory.cpp - Loads, stores and addresses ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Ordering.h"
#include "warpwave/Dialect/PTX/MemoryOps.h"

using namespace mlir;
using namespace mlir::ptx;

namespace {
/// How a load or store is done.
struct Access {
  template <typename Op> Access(Op op, Type dataType);
  template <typename Op> void applyTo(Op op) const;

  /// What is loaded or stored.
  Type type;
  bool isVolatile = false, isStreaming = false, isAtomic = false;
  /// A separate fence gives the ordering.
  bool needsFence = false;
  std::optional<Semantics> semantics;
  Scope scope;
};
} // namespace

template <typename Op>
Access::Access(Op op, Type dataType)
    : type(dataType), semantics(op.getSem()),
      scope(op.getScope().value_or(Scope::Gpu)) {
  std::optional<CacheOperator> cache = op.getCop();
  isStreaming = cache == CacheOperator::Cs || cache == CacheOperator::Lu;
  isVolatile = semantics == Semantics::Volatile || op.getMmio() ||
               cache == CacheOperator::Cv || cache == CacheOperator::Wt;
  // Programs pass data between blocks with .cg, since it skips their L1 caches.
  bool mayBeGlobal =
      op.getSpace().value_or(StateSpace::Global) == StateSpace::Global;
  if (!op.getScope() && !(cache == CacheOperator::Cg && mayBeGlobal))
    return;

  // LLVM has no wider atomics, but a volatile access is one coherent
  // instruction.
  isAtomic = getBitWidth(type) <= 64;
  if (isAtomic)
    type = IntegerType::get(op.getContext(), getBitWidth(type));
  isVolatile |= !isAtomic;
  needsFence = !isAtomic && (semantics == Semantics::Acquire ||
                             semantics == Semantics::Release);
}

template <typename Op> void Access::applyTo(Op op) const {
  op.setAlignment(getBitWidth(type) / 8);
  op.setVolatile_(isVolatile);
  op.setNontemporal(isStreaming);
  if (!isAtomic)
    return;
  op.setOrdering(getOrdering(semantics));
  op.setSyncscope(getSyncScope(scope));
}

static Value lowerLd(LdOp op, Emitter &b) {
  Access access(op, op.getD().getType());
  auto load = LLVM::LoadOp::create(b, access.type, op.getA());
  access.applyTo(load);
  if (access.needsFence)
    emitFence(b, Semantics::Acquire, access.scope);
  return b.bitcast(load, op.getD().getType());
}

static void lowerSt(StOp op, Emitter &b) {
  Access access(op, op.getB().getType());
  if (access.needsFence)
    emitFence(b, Semantics::Release, access.scope);
  access.applyTo(
      LLVM::StoreOp::create(b, b.bitcast(op.getB(), access.type), op.getA()));
}

static Value lowerCvta(CvtaOp op, Emitter &b) {
  return b.make<LLVM::AddrSpaceCastOp>(op.getD().getType(), op.getA());
}

static Value lowerIsspacep(IsspacepOp op, Emitter &b) {
  auto is = [&](StringRef test) {
    return b.intrinsic(test, b.getI1Type(), op.getA());
  };
  if (op.getSpace() == StateSpace::Shared)
    return is("llvm.amdgcn.is.shared");
  if (op.getSpace() == StateSpace::Local || op.getSpace() == StateSpace::Param)
    return is("llvm.amdgcn.is.private");
  return b.bitNot(
      b.bitOr(is("llvm.amdgcn.is.shared"), is("llvm.amdgcn.is.private")));
}

static void lowerCacheHint(CacheHintOp, Emitter &) {}

static Value lowerCreatepolicy(CreatepolicyOp, Emitter &b) { return b.i64(0); }

static Value lowerAlloca(AllocaOp op, Emitter &b) {
  uint64_t alignment = op.getAlignment() ? *getConstant(op.getAlignment()) : 8;
  if (!llvm::isPowerOf2_64(alignment)) {
    b.unsupported("the alignment must be a power of two");
    return nullptr;
  }
  return LLVM::AllocaOp::create(b, op.getD().getType(), b.getI8Type(),
                                b.resize(op.getSize(), 32), alignment);
}

static Value lowerStacksave(StacksaveOp op, Emitter &b) {
  return b.make<LLVM::StackSaveOp>(op.getD().getType());
}

static void lowerStackrestore(StackrestoreOp op, Emitter &b) {
  LLVM::StackRestoreOp::create(b, op.getA());
}

namespace mlir::ptx {
void addMemoryLowerings(Lowerings &lowerings) {
  lowerings.addAll(lowerLd, lowerSt, lowerCvta, lowerIsspacep, lowerCacheHint,
                   lowerCreatepolicy, lowerAlloca, lowerStacksave,
                   lowerStackrestore);
}
} // namespace mlir::ptx
