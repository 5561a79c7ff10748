//===- Passes.h - Ways around faults of LLVM's back end ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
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

/// Switches off the DAG combine that gives a wrong carry, in the target machine
/// that will compile the module.
struct DisableCarryCombinePass : RequiredPass<DisableCarryCombinePass> {
  explicit DisableCarryCombinePass(const llvm::PassBuilder &Builder);
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);

  const llvm::TargetMachine *Machine;
};

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_LLVM_BACKEND_PASSES_H
