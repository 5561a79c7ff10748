//===- UnrollWarpLoops.cpp - Unrolls loops that hold shuffles -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// LLVM does not unroll a loop of unknown length that holds a convergent
// operation, as lanes with different remainders would no longer meet in it. But
// where all lanes run the same rounds, they have the same remainder.
//
//===----------------------------------------------------------------------===//

#include "Tuning/Passes.h"
#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/Analysis/ScalarEvolution.h"
#include "llvm/Analysis/UniformityAnalysis.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/Transforms/Utils/LoopSimplify.h"
#include "llvm/Transforms/Utils/LoopUtils.h"
#include "llvm/Transforms/Utils/ScalarEvolutionExpander.h"
#include "llvm/Transforms/Utils/UnrollLoop.h"

using namespace llvm;
using namespace warpwave;

static constexpr unsigned Rounds = 4;
/// A longer body has too little to gain.
static constexpr unsigned MaxInstructions = 100;

static bool movesAcrossLanes(const Instruction &I) {
  auto *Call = dyn_cast<IntrinsicInst>(&I);
  return Call &&
         is_contained(
             {Intrinsic::amdgcn_update_dpp, Intrinsic::amdgcn_permlanex16,
              Intrinsic::amdgcn_ds_swizzle, Intrinsic::amdgcn_ds_bpermute,
              Intrinsic::amdgcn_readlane},
             Call->getIntrinsicID());
}

static bool isShortWarpLoop(const BasicBlock &Body) {
  return is_contained(successors(&Body), &Body) &&
         Body.size() <= MaxInstructions && any_of(Body, movesAcrossLanes) &&
         none_of(Body, [](const Instruction &I) {
           return isa<FenceInst>(I) ||
                  (isa<CallBase>(I) && !isa<IntrinsicInst>(I));
         });
}

static bool unroll(Loop &L, FunctionAnalysisManager &AM) {
  Function &F = *L.getHeader()->getParent();
  auto &Loops = AM.getResult<LoopAnalysis>(F);
  auto &Dominators = AM.getResult<DominatorTreeAnalysis>(F);
  auto &Evolution = AM.getResult<ScalarEvolutionAnalysis>(F);
  auto &Assumptions = AM.getResult<AssumptionAnalysis>(F);
  auto &Costs = AM.getResult<TargetIRAnalysis>(F);
  simplifyLoop(&L, &Dominators, &Loops, &Evolution, &Assumptions,
               /*MSSAU=*/nullptr, /*PreserveLCSSA=*/false);
  formLCSSARecursively(*L.getOutermostLoop(), Dominators, &Loops, &Evolution);
  if (!UnrollRuntimeLoopRemainder(
          &L, Rounds, /*AllowExpensiveTripCount=*/false,
          /*UseEpilogRemainder=*/true, /*UnrollRemainder=*/false,
          /*ForgetAllSCEV=*/false, &Loops, &Evolution, &Dominators,
          &Assumptions, &Costs, /*PreserveLCSSA=*/true,
          SCEVCheapExpansionBudget, /*RuntimeUnrollMultiExit=*/false))
    return false;
  L.setLoopAlreadyUnrolled();
  UnrollLoop(&L, {.Count = Rounds}, &Loops, &Evolution, &Dominators,
             &Assumptions, &Costs, /*ORE=*/nullptr, /*PreserveLCSSA=*/true);
  return true;
}

PreservedAnalyses UnrollWarpLoopsPass::run(Function &F,
                                           FunctionAnalysisManager &AM) {
  SmallVector<Loop *> Chosen;
  for (BasicBlock &Body : make_filter_range(F, isShortWarpLoop)) {
    Loop *L = AM.getResult<LoopAnalysis>(F).getLoopFor(&Body);
    if (!L || L->getNumBlocks() != 1 ||
        hasUnrollTransformation(L) != TM_Unspecified ||
        AM.getResult<UniformityInfoAnalysis>(F).hasDivergentTerminator(Body))
      continue;
    unsigned Most =
        AM.getResult<ScalarEvolutionAnalysis>(F).getSmallConstantMaxTripCount(
            L);
    if (!Most || Most >= 2 * Rounds)
      Chosen.push_back(L);
  }
  for (Loop *L : Chosen) {
    OptimizationRemark Remark(Name, "Unrolled", L->getStartLoc(),
                              L->getHeader());
    if (unroll(*L, AM))
      OptimizationRemarkEmitter(&F).emit(
          Remark << "all lanes run the same rounds of this loop, so it does "
                 << utostr(Rounds) << " at a time");
  }
  return Chosen.empty() ? PreservedAnalyses::all() : PreservedAnalyses::none();
}
