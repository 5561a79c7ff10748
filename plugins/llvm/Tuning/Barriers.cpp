//===- Barriers.cpp - Barriers that keep the cache ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// On RDNA the waves of a block may run on two compute units, so each empties
// its first-level cache after a barrier, to see what the others wrote to global
// memory. Most kernels write there only after their last barrier.
//
//===----------------------------------------------------------------------===//

#include "PTX/Calls.h"
#include "Tuning/Passes.h"
#include "Tuning/Warps.h"
#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/MemoryModelRelaxationAnnotations.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;
using namespace warpwave;

/// Whether `I` is the fence that ends a barrier.
static bool endsBarrier(const Instruction &I) {
  auto *Barrier = dyn_cast_if_present<IntrinsicInst>(I.getPrevNode());
  return isa<FenceInst>(I) && !I.hasMetadata(LLVMContext::MD_mmra) &&
         cast<FenceInst>(I).getOrdering() == AtomicOrdering::Acquire &&
         Barrier &&
         is_contained(
             {Intrinsic::amdgcn_s_barrier, Intrinsic::amdgcn_s_barrier_wait},
             Barrier->getIntrinsicID());
}

/// Whether `I` may write global memory, or learn of another block's writes.
static bool mayChangeGlobalMemory(const Instruction &I) {
  if (!I.mayWriteToMemory() || isa<FenceInst>(I))
    return false;
  return any_of(I.operands(), [](const Value *V) {
    return V->getType()->isPointerTy() && !isa<Function>(V) &&
           !is_contained({AMDGPUAS::LOCAL_ADDRESS, AMDGPUAS::PRIVATE_ADDRESS},
                         V->getType()->getPointerAddressSpace());
  });
}

/// A function may write anything, and hold a barrier of its own.
static bool isOpaqueCall(const Instruction &I) {
  return isa<CallBase>(I) && !isa<IntrinsicInst>(I) && I.mayWriteToMemory();
}

/// Warps may meet at different barriers, so what precedes one precedes all.
static bool followGlobalWrites(ArrayRef<Instruction *> Fences) {
  df_iterator_default_set<BasicBlock *> Seen;
  for (Instruction *Fence : Fences) {
    BasicBlock *Block = Fence->getParent();
    if (std::any_of(Block->begin(), Fence->getIterator(),
                    mayChangeGlobalMemory))
      return true;
    for (BasicBlock *From : predecessors(Block))
      for (BasicBlock *Earlier : inverse_depth_first_ext(From, Seen))
        if (any_of(*Earlier, mayChangeGlobalMemory))
          return true;
  }
  return false;
}

PreservedAnalyses LightenBarriersPass::run(Function &F,
                                           FunctionAnalysisManager &AM) {
  if (!isKernel(F))
    return PreservedAnalyses::all();
  auto Fences = to_vector(
      make_pointer_range(make_filter_range(instructions(F), endsBarrier)));
  std::optional<warpwave::Target> Chip =
      Fences.empty() ? std::nullopt : findChip(F);
  if (!Chip || Chip->hasTwoWarpsPerWave() ||
      any_of(instructions(F), isOpaqueCall) || followGlobalWrites(Fences))
    return PreservedAnalyses::all();

  for (Instruction *Fence : Fences)
    Fence->setMetadata(LLVMContext::MD_mmra,
                       MMRAMetadata::getTagMD(
                           F.getContext(), "amdgpu-synchronize-as", "local"));
  AM.getResult<OptimizationRemarkEmitterAnalysis>(F).emit([&] {
    return OptimizationRemark(Name, "Barriers", Fences.front())
           << "nothing is written to global memory before a barrier, so the "
              "barriers keep the cache";
  });
  return PreservedAnalyses::allInSet<CFGAnalyses>();
}
