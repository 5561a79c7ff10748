//===- Passes.h - Ways around faults of LLVM's back end ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// LLVM 22's AMDGPU back end compiles some ordinary arithmetic to wrong code.
// docs/backend-faults.md lists the cases.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_PLUGINS_LLVM_BACKEND_PASSES_H
#define WARPWAVE_PLUGINS_LLVM_BACKEND_PASSES_H

#include "Abi/Passes.h"

namespace llvm {
class PassBuilder;
class TargetMachine;
} // namespace llvm

namespace warpwave {

/// Hides from the back end the facts about operands that it would misuse.
struct HideOperandsPass : RequiredPass<HideOperandsPass> {
  llvm::PreservedAnalyses run(llvm::Function &F,
                              llvm::FunctionAnalysisManager &AM);
};

/// Makes the target machine that will compile the module skip the DAG combines
/// that are wrong.
struct GuardCombinesPass : RequiredPass<GuardCombinesPass> {
  explicit GuardCombinesPass(const llvm::PassBuilder &Builder);
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);

  const llvm::TargetMachine *Machine;
};

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_LLVM_BACKEND_PASSES_H
