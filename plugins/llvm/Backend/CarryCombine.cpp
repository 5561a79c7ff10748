//===- CarryCombine.cpp - Switch off a wrong DAG combine ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The AMDGPU back end folds (x + y) + 0 + carry into one addition even where
// the carry out is used, which then includes that of x + y. So `a * b + c < c`
// is wrong for half of all 64-bit products. The pattern only appears during
// instruction selection, where no rewriting of the IR can rule it out.
//
// Reaches into LLVM: this clears two bits of a private table, and is compiled
// without access control. LLVM's fix (pull request 204362) removes the combine.
//
//===----------------------------------------------------------------------===//

#include "Backend/Passes.h"
#include "llvm/CodeGen/TargetLowering.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/IR/Module.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using namespace warpwave;

static_assert(LLVM_VERSION_MAJOR == 22, "see whether this is still needed");

DisableCarryCombinePass::DisableCarryCombinePass(const PassBuilder &Builder)
    : Machine(Builder.TM) {}

PreservedAnalyses DisableCarryCombinePass::run(Module &M,
                                               ModuleAnalysisManager &) {
  if (!Machine)
    return PreservedAnalyses::all();
  // The machine keeps a subtarget for each set of features.
  for (const Function &F : M.getFunctionDefs()) {
    auto *Lowering = const_cast<TargetLowering *>(
        Machine->getSubtargetImpl(F)->getTargetLowering());
    for (ISD::NodeType Node : {ISD::UADDO_CARRY, ISD::USUBO_CARRY})
      Lowering->TargetDAGCombineArray[Node / 8] &= ~(1 << Node % 8);
  }
  return PreservedAnalyses::all();
}
