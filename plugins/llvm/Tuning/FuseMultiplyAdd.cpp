//===- FuseMultiplyAdd.cpp - Contracts as nvcc does -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Tuning/FuseMultiplyAdd.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;
using namespace warpwave;

static Instruction *getProduct(Instruction &Sum, unsigned Operand) {
  auto *Product = dyn_cast<Instruction>(Sum.getOperand(Operand));
  bool CanFuse = Product && Product->getOpcode() == Instruction::FMul &&
                 Product->hasAllowContract() &&
                 Product->getParent() == Sum.getParent();
  return CanFuse ? Product : nullptr;
}

static bool fuse(Instruction &Sum) {
  bool Subtracts = Sum.getOpcode() == Instruction::FSub;
  if ((!Subtracts && Sum.getOpcode() != Instruction::FAdd) ||
      !Sum.hasAllowContract() ||
      !(Sum.getType()->isFloatTy() || Sum.getType()->isDoubleTy()))
    return false;
  Instruction *Left = getProduct(Sum, 0), *Right = getProduct(Sum, 1);
  if (!Left && !Right)
    return false;
  // Of two products, LLVM's back ends take the one with fewer uses.
  bool TakesRight =
      !Left || (Right && Right->getNumUses() < Left->getNumUses());
  Instruction *Product = TakesRight ? Right : Left;
  Value *Factor = Product->getOperand(0), *Addend = Sum.getOperand(!TakesRight);

  IRBuilder<> Builder(&Sum);
  if (Subtracts) {
    Value *&Negated = TakesRight ? Factor : Addend;
    Negated = Builder.CreateFNegFMF(Negated, &Sum);
  }
  Sum.replaceAllUsesWith(
      Builder.CreateFMA(Factor, Product->getOperand(1), Addend, &Sum));
  Sum.eraseFromParent();
  if (Product->use_empty())
    Product->eraseFromParent();
  return true;
}

PreservedAnalyses FuseMultiplyAddPass::run(Function &F,
                                           FunctionAnalysisManager &) {
  bool Changed = false;
  for (Instruction &I : make_early_inc_range(instructions(F)))
    Changed |= fuse(I);
  return Changed ? PreservedAnalyses::none().preserveSet<CFGAnalyses>()
                 : PreservedAnalyses::all();
}
