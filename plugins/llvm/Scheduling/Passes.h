//===- Passes.h - Independent thread scheduling -----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_PLUGINS_LLVM_SCHEDULING_PASSES_H
#define WARPWAVE_PLUGINS_LLVM_SCHEDULING_PASSES_H

#include "Abi/Passes.h"

namespace warpwave {

/// Lets the lanes of a wave wait for each other, as CUDA's threads may: in spin
/// loops, and at collective operations on different sides of a branch. Only the
/// kernels that do so are changed. It runs while collectives are still calls.
struct ScheduleThreadsPass : RequiredPass<ScheduleThreadsPass> {
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &AM);
};

/// Whether that pass has rewritten `F`.
bool schedulesThreads(const llvm::Function &F);

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_LLVM_SCHEDULING_PASSES_H
