//===- Assertions.cpp - Assertions that keep loops simple -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

//
// A failed assertion never returns, so it is an exit from every loop around it.
// The back end gives each exit a lane mask and a flow block at every level,
// which costs registers, and compile time that grows with the square of their
// number. But the failure ends the whole wave, so the code may just as well
// pretend to go on after it, and then the assertion is a plain `if`.
//
//===----------------------------------------------------------------------===//

#include "Tuning/Passes.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;
using namespace warpwave;

/// Each branch to a failure gets its own copy.
constexpr unsigned MaxFailureSize = 32;

/// Whether `Block` is short, and ends in a function that does not return.
static bool isFailure(const BasicBlock &Block) {
  auto *End = dyn_cast<UnreachableInst>(Block.getTerminator());
  auto *Call =
      End ? dyn_cast_if_present<CallInst>(End->getPrevNode()) : nullptr;
  return Call && !isa<IntrinsicInst>(Call) && Call->doesNotReturn() &&
         Block.size() <= MaxFailureSize;
}

static bool isCheck(const BranchInst &Branch) {
  return Branch.isConditional() && isFailure(*Branch.getSuccessor(0)) !=
                                       isFailure(*Branch.getSuccessor(1));
}

/// Makes the failing side of `Check` run into the other one.
static void rejoin(BranchInst &Check) {
  BasicBlock *From = Check.getParent();
  BasicBlock *Failure = Check.getSuccessor(0), *Success = Check.getSuccessor(1);
  if (isFailure(*Success))
    std::swap(Failure, Success);

  ValueToValueMapTy Map;
  BasicBlock *Copy = CloneBasicBlock(Failure, Map, "", From->getParent());
  remapInstructionsInBlocks(Copy, Map);
  for (PHINode &Phi : make_early_inc_range(Copy->phis())) {
    Phi.replaceAllUsesWith(Phi.getIncomingValueForBlock(From));
    Phi.eraseFromParent();
  }
  Failure->removePredecessor(From);
  Check.replaceSuccessorWith(Failure, Copy);
  BasicBlock *Join = SplitBlockPredecessors(Success, From, ".join");
  ReplaceInstWithInst(Copy->getTerminator(), BranchInst::Create(Join));
}

PreservedAnalyses RejoinAssertionsPass::run(Function &F,
                                            FunctionAnalysisManager &AM) {
  if (none_of(F, isFailure))
    return PreservedAnalyses::all();
  SmallVector<BranchInst *> Checks;
  for (Loop *L : AM.getResult<LoopAnalysis>(F))
    for (BasicBlock *Block : L->blocks())
      if (auto *Branch = dyn_cast<BranchInst>(Block->getTerminator());
          Branch && isCheck(*Branch))
        Checks.push_back(Branch);
  if (Checks.empty())
    return PreservedAnalyses::all();

  AM.getResult<OptimizationRemarkEmitterAnalysis>(F).emit([&] {
    return OptimizationRemark(Name, "Assertions", Checks.front())
           << "a failed assertion ends the wave, so it needs no way out of "
              "its loop";
  });
  for (BranchInst *Check : Checks)
    rejoin(*Check);
  EliminateUnreachableBlocks(F);
  return PreservedAnalyses::none();
}
