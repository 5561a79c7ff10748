//===- Warps.cpp - What the passes on warps share -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Tuning/Warps.h"
#include "warpwave/Conversion/PTXToROCDL.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace warpwave;

std::optional<warpwave::Target> warpwave::findChip(const Function &F) {
  return expectedToOptional(
      Target::get(F.getFnAttribute("target-cpu").getValueAsString()));
}

StringRef warpwave::getCollectiveOpcode(const Value *V) {
  auto *Call = dyn_cast<CallInst>(V);
  Function *Callee = Call ? Call->getCalledFunction() : nullptr;
  if (!Callee || !Callee->hasFnAttribute(mlir::ptx::names::deferredOp))
    return "";
  // The name is "ptx.", the opcode, and the number of operands.
  return Callee->getName().split('.').second.rsplit('.').first;
}

std::optional<std::array<unsigned, 3>>
warpwave::getBlockShape(const Function &F) {
  MDNode *Sizes = F.getMetadata("reqd_work_group_size");
  if (!Sizes)
    return std::nullopt;
  std::array<unsigned, 3> Shape;
  for (auto [Size, Operand] : zip_equal(Shape, Sizes->operands()))
    Size = mdconst::extract<ConstantInt>(Operand)->getZExtValue();
  return Shape;
}

bool warpwave::isThreadXAligned(const Function &F, unsigned Lanes) {
  std::optional<std::array<unsigned, 3>> Shape = getBlockShape(F);
  return Shape && ((*Shape)[0] % Lanes == 0 || (*Shape)[1] * (*Shape)[2] == 1);
}

Value *warpwave::createWaveLane(IRBuilderBase &Builder, const Target &Chip) {
  Value *All = Builder.getInt32(-1u);
  Value *Lane = Builder.CreateIntrinsic(Intrinsic::amdgcn_mbcnt_lo,
                                        {All, Builder.getInt32(0)});
  if (!Chip.hasTwoWarpsPerWave())
    return Lane;
  return Builder.CreateIntrinsic(Intrinsic::amdgcn_mbcnt_hi, {All, Lane});
}

void warpwave::eraseUnusedCollectives(Function &F, StringRef Prefix) {
  for (bool Changed = true; std::exchange(Changed, false);)
    for (BasicBlock *Block : post_order(&F))
      for (Instruction &I : make_early_inc_range(reverse(*Block)))
        if (isInstructionTriviallyDead(&I) ||
            (I.use_empty() && getCollectiveOpcode(&I).starts_with(Prefix))) {
          // Only what a phi uses can have been passed already.
          Changed |= isa<PHINode>(I);
          I.eraseFromParent();
        }
}
