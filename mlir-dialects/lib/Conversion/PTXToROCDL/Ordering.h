//===- Ordering.h - PTX's memory model in LLVM's ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_LIB_CONVERSION_PTXTOROCDL_ORDERING_H
#define WARPWAVE_LIB_CONVERSION_PTXTOROCDL_ORDERING_H

#include "Emitter.h"

namespace mlir::ptx {

/// A cluster is one block, and the default scope is the GPU.
StringRef getSyncScope(std::optional<Scope> scope);
/// The default is relaxed.
LLVM::AtomicOrdering getOrdering(std::optional<Semantics> semantics);

void emitFence(Emitter &b, Semantics semantics, Scope scope);

/// Atomic accesses among the threads of a block.
Value loadInBlock(Emitter &b, Type type, Value address, Semantics semantics);
Value addInBlock(Emitter &b, Value address, Value value, Semantics semantics);

} // namespace mlir::ptx

#endif // WARPWAVE_LIB_CONVERSION_PTXTOROCDL_ORDERING_H
