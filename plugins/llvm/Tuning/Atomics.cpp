//===- Atomics.cpp - Native atomics ---------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Tuning/LaneFacts.h"
#include "Tuning/Passes.h"
#include "Tuning/Warps.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/Analysis/UniformityAnalysis.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/MDBuilder.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace warpwave;

//===----------------------------------------------------------------------===//
// Compare-and-swap loops
//===----------------------------------------------------------------------===//

/// Whether the block of `Swap` does nothing but repeat it until it succeeds,
/// each time expecting what it found the time before.
static bool retriesAlone(AtomicCmpXchgInst &Swap) {
  BasicBlock *Loop = Swap.getParent(), *IfTrue, *IfFalse;
  auto *Expected = dyn_cast<PHINode>(Swap.getCompareOperand());
  Value *Condition;
  if (!Expected || Expected->getParent() != Loop ||
      !hasSingleElement(Loop->phis()) ||
      !match(Loop->getTerminator(),
             m_Br(m_Value(Condition), IfTrue, IfFalse)) ||
      IfFalse != Loop || IfTrue == Loop)
    return false;
  auto Found = m_ExtractValue<0>(m_Specific(&Swap));
  return match(Expected->getIncomingValueForBlock(Loop), Found) &&
         match(Condition,
               m_CombineOr(m_ExtractValue<1>(m_Specific(&Swap)),
                           m_c_SpecificICmp(ICmpInst::ICMP_EQ, Found,
                                            m_Specific(Expected)))) &&
         all_of(*Loop, [&](Instruction &I) {
           return &I == &Swap || &I == Expected || I.isTerminator() ||
                  isLanewise(I);
         });
}

/// The float operation by which `Swap` updates memory, and its other operand.
static std::pair<AtomicRMWInst::BinOp, Value *>
matchUpdate(AtomicCmpXchgInst &Swap) {
  auto Old = m_BitCast(m_Specific(Swap.getCompareOperand()));
  Value *New, *Operand;
  if (match(Swap.getNewValOperand(), m_BitCast(m_Value(New))) &&
      (New->getType()->isFloatTy() || New->getType()->isDoubleTy())) {
    if (match(New, m_c_FAdd(Old, m_Value(Operand))))
      return {AtomicRMWInst::FAdd, Operand};
    if (match(New, m_c_Intrinsic<Intrinsic::maxnum>(Old, m_Value(Operand))))
      return {AtomicRMWInst::FMax, Operand};
    if (match(New, m_c_Intrinsic<Intrinsic::minnum>(Old, m_Value(Operand))))
      return {AtomicRMWInst::FMin, Operand};
  }
  return {AtomicRMWInst::BAD_BINOP, nullptr};
}

/// Makes one atomic of a loop. The back end uses the chip's instruction if that
/// treats subnormals as the loop did, and else builds the loop again.
static AtomicRMWInst *replaceLoop(AtomicCmpXchgInst &Swap) {
  BasicBlock *Loop = Swap.getParent();
  auto IsInvariant = [&](Value *V) {
    auto *I = dyn_cast<Instruction>(V);
    return !I || I->getParent() != Loop;
  };
  auto [Operation, Operand] = matchUpdate(Swap);
  if (!Operand || !IsInvariant(Operand) || Swap.isVolatile() ||
      !IsInvariant(Swap.getPointerOperand()) || !retriesAlone(Swap))
    return nullptr;

  IRBuilder<> Builder(Loop, Loop->getFirstInsertionPt());
  Builder.SetCurrentDebugLocation(Swap.getDebugLoc());
  AtomicRMWInst *Update = Builder.CreateAtomicRMW(
      Operation, Swap.getPointerOperand(), Operand, Swap.getAlign(),
      Swap.getMergedOrdering(), Swap.getSyncScopeID());
  // PTX's own atomics make these promises too.
  if (Swap.getSyncScopeID() != SyncScope::System)
    for (StringRef Promise :
         {"amdgpu.no.remote.memory", "amdgpu.no.fine.grained.memory"})
      Update->setMetadata(Promise, MDNode::get(Swap.getContext(), {}));

  auto *Expected = cast<PHINode>(Swap.getCompareOperand());
  Value *Old = Builder.CreateBitCast(Update, Expected->getType());
  Value *Results = Builder.CreateInsertValue(
      Builder.CreateInsertValue(PoisonValue::get(Swap.getType()), Old, 0),
      Builder.getTrue(), 1);
  Expected->replaceAllUsesWith(Old);
  Swap.replaceAllUsesWith(Results);
  Swap.eraseFromParent();
  cast<BranchInst>(Loop->getTerminator())->setCondition(Builder.getTrue());
  ConstantFoldTerminator(Loop);
  return Update;
}

//===----------------------------------------------------------------------===//
// Single atomics
//===----------------------------------------------------------------------===//

/// CUDA has no atomics on local memory, so the back end need not test for it.
static void ruleOutLocalMemory(Instruction &Atomic) {
  if (Atomic.getOperand(0)->getType()->getPointerAddressSpace() ==
      AMDGPUAS::FLAT_ADDRESS)
    Atomic.setMetadata(
        LLVMContext::MD_noalias_addrspace,
        MDBuilder(Atomic.getContext())
            .createRange(APInt(32, AMDGPUAS::PRIVATE_ADDRESS),
                         APInt(32, AMDGPUAS::PRIVATE_ADDRESS + 1)));
}

/// The back end combines the operands of all lanes if it sees that they update
/// one address, which is wasted on a single lane. So this adds a zero that it
/// takes to differ between lanes.
static void preventCombining(AtomicRMWInst &Update) {
  IRBuilder<> Builder(&Update);
  Value *Zero = Builder.CreateIntrinsic(
      Intrinsic::amdgcn_mbcnt_lo, {Builder.getInt32(0), Builder.getInt32(0)});
  Value *Address = Update.getPointerOperand();
  Type *Index = Update.getDataLayout().getIndexType(Address->getType());
  Update.setOperand(
      AtomicRMWInst::getPointerOperandIndex(),
      Builder.CreatePtrAdd(Address, Builder.CreateZExt(Zero, Index)));
}

PreservedAnalyses NativeAtomicsPass::run(Function &F,
                                         FunctionAnalysisManager &AM) {
  SmallVector<Instruction *> Atomics;
  for (Instruction &I : instructions(F))
    if (isa<AtomicRMWInst, AtomicCmpXchgInst>(I))
      Atomics.push_back(&I);
  std::optional<warpwave::Target> Chip =
      Atomics.empty() ? std::nullopt : findChip(F);
  if (!Chip)
    return PreservedAnalyses::all();
  auto Report = [&](Instruction *At, StringRef Text) {
    AM.getResult<OptimizationRemarkEmitterAnalysis>(F).emit(
        [&] { return OptimizationRemark(Name, "Atomics", At) << Text; });
  };

  for (Instruction *&Atomic : Atomics) {
    auto *Swap = dyn_cast<AtomicCmpXchgInst>(Atomic);
    if (AtomicRMWInst *Update = Swap ? replaceLoop(*Swap) : nullptr) {
      AM.invalidate(F, PreservedAnalyses::none());
      Report(Update, "the compare-and-swap loop is one float atomic");
      Atomic = Update;
    }
    ruleOutLocalMemory(*Atomic);
  }

  // A wrong guess about the block's shape changes no result here.
  LaneFacts Facts(*Chip, AM.getResult<DominatorTreeAnalysis>(F),
                  ThreadX::FillsWarps);
  for (Instruction *Atomic : Atomics)
    if (auto *Update = dyn_cast<AtomicRMWInst>(Atomic);
        Update && has_single_bit(Facts.getRunningLanes(Update->getParent())) &&
        AM.getResult<UniformityInfoAnalysis>(F).isUniform(
            Update->getPointerOperand())) {
      Report(Update, "the atomic runs in one lane, and is issued as it is");
      preventCombining(*Update);
    }
  return PreservedAnalyses::none();
}
