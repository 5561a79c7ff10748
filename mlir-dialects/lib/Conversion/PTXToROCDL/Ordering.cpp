//===- Ordering.cpp - PTX's memory model in LLVM's ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Ordering.h"

using namespace mlir;
using namespace mlir::ptx;

StringRef ptx::getSyncScope(std::optional<Scope> scope) {
  if (scope == Scope::Cta || scope == Scope::Cluster)
    return "workgroup";
  return scope == Scope::Sys ? "" : "agent";
}

LLVM::AtomicOrdering ptx::getOrdering(std::optional<Semantics> semantics) {
  switch (semantics.value_or(Semantics::Relaxed)) {
  case Semantics::Acquire:
    return LLVM::AtomicOrdering::acquire;
  case Semantics::Release:
    return LLVM::AtomicOrdering::release;
  case Semantics::Acq_rel:
    return LLVM::AtomicOrdering::acq_rel;
  case Semantics::Sc:
    return LLVM::AtomicOrdering::seq_cst;
  default:
    return LLVM::AtomicOrdering::monotonic;
  }
}

void ptx::emitFence(Emitter &b, Semantics semantics, Scope scope) {
  LLVM::FenceOp::create(b, getOrdering(semantics), getSyncScope(scope));
}

Value ptx::loadInBlock(Emitter &b, Type type, Value address,
                       Semantics semantics) {
  auto load = LLVM::LoadOp::create(b, type, address, getBitWidth(type) / 8);
  load.setOrdering(getOrdering(semantics));
  load.setSyncscope(getSyncScope(Scope::Cta));
  return load;
}

Value ptx::addInBlock(Emitter &b, Value address, Value value,
                      Semantics semantics) {
  return LLVM::AtomicRMWOp::create(
      b, LLVM::AtomicBinOp::add, address, value, getOrdering(semantics),
      getSyncScope(Scope::Cta), getBitWidth(value.getType()) / 8);
}
