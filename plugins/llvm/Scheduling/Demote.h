//===- Demote.h - Values into stack slots -----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_PLUGINS_LLVM_SCHEDULING_DEMOTE_H
#define WARPWAVE_PLUGINS_LLVM_SCHEDULING_DEMOTE_H

#include "llvm/IR/Instructions.h"

namespace warpwave {

/// Moves to the stack each value of `Blocks` that another block uses, so that
/// edges can be added freely. Adds the new slots to `Slots`.
void demoteValues(llvm::ArrayRef<llvm::BasicBlock *> Blocks,
                  llvm::SmallVectorImpl<llvm::AllocaInst *> &Slots);

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_LLVM_SCHEDULING_DEMOTE_H
