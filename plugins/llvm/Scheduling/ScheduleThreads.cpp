//===- ScheduleThreads.cpp - Independent thread scheduling ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "PTX/Calls.h"
#include "Scheduling/Passes.h"
#include "Scheduling/Waits.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Transforms/InstCombine/InstCombine.h"
#include "llvm/Transforms/Scalar/EarlyCSE.h"
#include "llvm/Transforms/Scalar/SROA.h"
#include "llvm/Transforms/Scalar/SimplifyCFG.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;
using namespace warpwave;

/// Separately compiled code passes through the pipeline twice.
static constexpr StringLiteral IsScheduled = "warpwave-schedules-threads";

bool warpwave::schedulesThreads(const Function &F) {
  return F.hasFnAttribute(IsScheduled);
}

static bool takesPartInWaits(const Instruction &I) {
  if (I.hasMetadata(LibraryAccess))
    return false;
  return Rendezvous::get(I) || isPoll(I) ||
         (isa<StoreInst>(I) && (I.isVolatile() || I.isAtomic()));
}

/// Whether the analysis can read `Kernel` as it is.
static bool isLegible(Function &Kernel, const FunctionSet &Involved) {
  return !Kernel.hasOptNone() &&
         none_of(instructions(Kernel), [&](Instruction &I) {
           auto *Call = dyn_cast<CallBase>(&I);
           return Call && Involved.contains(Call->getCalledFunction());
         });
}

static void makeLegible(Function &Kernel, const FunctionSet &Involved,
                        FunctionAnalysisManager &AM) {
  flatten(Kernel, Involved);
  AM.invalidate(Kernel, PreservedAnalyses::none());
  // A pass manager would skip an optnone function.
  auto Run = [&](auto Pass) { AM.invalidate(Kernel, Pass.run(Kernel, AM)); };
  Run(SROAPass(SROAOptions::ModifyCFG));
  Run(EarlyCSEPass());
  Run(InstCombinePass());
  Run(SimplifyCFGPass());
}

/// Tries a copy, so that a kernel without waits keeps its calls and variables.
static bool hasHiddenWaits(Function &Kernel, const FunctionSet &Involved,
                           const warpwave::Target &Chip,
                           FunctionAnalysisManager &AM) {
  ValueToValueMapTy Map;
  Function *Copy = CloneFunction(&Kernel, Map);
  makeLegible(*Copy, Involved, AM);
  bool HasWaits = !findWaits(*Copy, Chip, AM).empty();
  AM.clear(*Copy, Copy->getName());
  Copy->eraseFromParent();
  return HasWaits;
}

static StringRef describe(const Instruction &Cause) {
  return isPoll(Cause) ? "lanes may spin until others of their wave write"
                       : "lanes may meet across the sides of a branch";
}

static bool schedule(Function &Kernel, const FunctionSet &Involved,
                     const warpwave::Target &Chip,
                     FunctionAnalysisManager &AM) {
  if (!isLegible(Kernel, Involved)) {
    if (!hasHiddenWaits(Kernel, Involved, Chip, AM))
      return false;
    makeLegible(Kernel, Involved, AM);
  }
  Waits Found = findWaits(Kernel, Chip, AM);
  if (Found.empty())
    return false;
  Kernel.getContext().diagnose(
      OptimizationRemark("warpwave", "ThreadScheduling", Found.Cause)
      << "the kernel schedules its threads in software, because "
      << describe(*Found.Cause));
  buildDispatcher(Kernel, Found, Chip);
  Kernel.addFnAttr(IsScheduled);
  AM.invalidate(Kernel, PreservedAnalyses::none());
  return true;
}

/// Only a kernel can yield, so a function that cannot be inlined is stuck.
static void warnIfStuck(Function &F, const warpwave::Target &Chip,
                        FunctionAnalysisManager &AM) {
  FunctionSet Alone;
  Alone.insert(&F);
  if ((!F.hasAddressTaken() && !isRecursive(F)) ||
      findKernelsThatReach(Alone).empty())
    return;
  // LLVM takes every argument of a function to vary, so only spins are
  // evidence.
  if (Instruction *Cause = findWaits(F, Chip, AM).Cause;
      Cause && isPoll(*Cause))
    F.getContext().diagnose(DiagnosticInfoUnsupported(
        F,
        describe(*Cause) +
            ", which can deadlock in a function that is recursive or "
            "called through a pointer",
        Cause->getDebugLoc(), DS_Warning));
}

PreservedAnalyses ScheduleThreadsPass::run(Module &M,
                                           ModuleAnalysisManager &AM) {
  FunctionSet Involved;
  for (Function &F : M)
    if (any_of(instructions(F), takesPartInWaits))
      Involved.insert(&F);
  Involved = withCallers(std::move(Involved));

  auto &FAM = AM.getResult<FunctionAnalysisManagerModuleProxy>(M).getManager();
  bool Changed = false;
  for (Function *F : Involved) {
    Expected<warpwave::Target> Chip = warpwave::Target::get(
        F->getFnAttribute("target-cpu").getValueAsString());
    // The lowering reports an unknown chip.
    if (errorToBool(Chip.takeError()) || schedulesThreads(*F))
      continue;
    if (isKernel(*F))
      Changed |= schedule(*F, Involved, *Chip, FAM);
    else
      warnIfStuck(*F, *Chip, FAM);
  }
  return Changed ? PreservedAnalyses::none() : PreservedAnalyses::all();
}
