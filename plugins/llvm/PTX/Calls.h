//===- Calls.h - Questions about callers, and inlining ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_PLUGINS_LLVM_PTX_CALLS_H
#define WARPWAVE_PLUGINS_LLVM_PTX_CALLS_H

#include "llvm/ADT/SetVector.h"
#include "llvm/IR/InstrTypes.h"

namespace warpwave {

using FunctionSet = llvm::SetVector<llvm::Function *>;

bool isKernel(const llvm::Function &F);

/// The functions whose instructions use `V`, also through constants.
FunctionSet findUsers(llvm::Value &V);

/// `Functions` and all that call them directly, over any number of calls.
FunctionSet withCallers(FunctionSet Functions);

/// The kernels that may run one of `Functions`. Any kernel may call a function
/// whose address is taken.
FunctionSet findKernelsThatReach(FunctionSet Functions);

/// The direct calls to `F`.
llvm::SmallVector<llvm::CallBase *> findCalls(llvm::Function &F);

bool isRecursive(llvm::Function &F);

/// Inlines whatever the callee's attributes say. Fails if LLVM cannot.
bool forceInline(llvm::CallBase &Call);

/// Inlines into `Kernel` the calls to `Callees` that are not recursive, also
/// those that inlining brings in.
void flatten(llvm::Function &Kernel, const FunctionSet &Callees);

/// Removes `Call`, whose result becomes zero.
void eraseCall(llvm::CallBase &Call);

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_LLVM_PTX_CALLS_H
