//===- Waits.h - Where lanes wait for each other ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An AMD wave runs one side of a branch to its end before it starts the other,
// and lanes that leave a loop idle until the last one has. That deadlocks, or
// pairs the wrong operations, only if running lanes wait for idle ones.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_PLUGINS_LLVM_SCHEDULING_WAITS_H
#define WARPWAVE_PLUGINS_LLVM_SCHEDULING_WAITS_H

#include "warpwave/Target/Target.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/PassManager.h"

namespace warpwave {

/// What a call that stands for a collective operation waits for.
struct Rendezvous {
  static std::optional<Rendezvous> get(const llvm::Instruction &I);

  bool IsBarrier = false;
  /// The argument that names the lanes, unless it is the whole warp.
  std::optional<unsigned> MaskIndex;
};

/// Whether `I` reads memory in a way that shows other threads' writes, and that
/// a loop might repeat until it sees one.
bool isPoll(const llvm::Instruction &I);

/// The places where a kernel's lanes must let others run.
struct Waits {
  bool empty() const { return Backedges.empty() && Calls.empty(); }

  /// Of the loops that spin, as a latch and its header.
  llvm::SetVector<std::pair<llvm::BasicBlock *, llvm::BasicBlock *>> Backedges;
  /// The collective operations that lanes may reach apart.
  llvm::SmallVector<llvm::CallBase *> Calls;
  /// The first reason, for messages.
  llvm::Instruction *Cause = nullptr;
};

Waits findWaits(llvm::Function &F, const Target &Chip,
                llvm::FunctionAnalysisManager &AM);

/// Rewrites `Kernel` as a loop in which each lane runs up to its next wait.
void buildDispatcher(llvm::Function &Kernel, const Waits &Found,
                     const Target &Chip);

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_LLVM_SCHEDULING_WAITS_H
