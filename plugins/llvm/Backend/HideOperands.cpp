//===- HideOperands.cpp - Keep facts from the back end --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Some shortcuts that the back end takes for narrow or constant operands are
// wrong. This runs last, so that the optimizer still knows everything.
//
//===----------------------------------------------------------------------===//

#include "Backend/Passes.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/KnownBits.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace warpwave;

/// In a kernel this is a copy, of which LLVM knows only whether it is uniform.
static Value *hide(IRBuilderBase &Builder, Value *V) {
  auto *Vector = dyn_cast<FixedVectorType>(V->getType());
  if (!Vector)
    return Builder.CreateUnaryIntrinsic(Intrinsic::amdgcn_softwqm, V);
  // The back end cannot legalize the intrinsic for every length.
  for (unsigned Index : seq(Vector->getNumElements()))
    V = Builder.CreateInsertElement(
        V, hide(Builder, Builder.CreateExtractElement(V, Index)), Index);
  return V;
}

static bool isSigned(const BinaryOperator &I) {
  return is_contained({Instruction::SDiv, Instruction::SRem}, I.getOpcode());
}

/// The bits that both operands need as signed numbers.
static unsigned getOperandBits(const BinaryOperator &I,
                               const SimplifyQuery &Q) {
  auto BitsOf = [&](const Value *V) {
    return ComputeMaxSignificantBits(V, Q.DL, Q.AC, &I, Q.DT);
  };
  return std::max(BitsOf(I.getOperand(0)), BitsOf(I.getOperand(1)));
}

/// Operands of up to 24 bits are divided in floats. That is only exact up to
/// 2^22: above, a quotient can be rounded up to the next integer.
static bool isDividedInexactly(const BinaryOperator &I,
                               const SimplifyQuery &Q) {
  if (I.getType()->getScalarSizeInBits() <= 32 &&
      isa<Constant>(I.getOperand(1)))
    return false;
  unsigned Bits = getOperandBits(I, Q);
  if (Bits > 25)
    return false;
  // Without optimization, negative numbers pass for small unsigned ones.
  if (!isSigned(I) && !(isKnownNonNegative(I.getOperand(0), Q) &&
                        isKnownNonNegative(I.getOperand(1), Q)))
    return I.getType()->getScalarSizeInBits() == 32;
  return ComputeMaxSignificantBits(I.getOperand(0), Q.DL, Q.AC, &I, Q.DT) > 23;
}

static Value *divideAs32Bits(IRBuilderBase &Builder, BinaryOperator &I) {
  Type *Narrow = I.getType()->getWithNewBitWidth(32);
  auto Operand = [&](unsigned Number) {
    return Builder.CreateIntCast(I.getOperand(Number), Narrow, isSigned(I));
  };
  Value *Dividend = Operand(0), *Divisor = Operand(1);
  if (!isa<Constant>(Divisor))
    Divisor = hide(Builder, Divisor);
  return Builder.CreateIntCast(
      Builder.CreateBinOp(I.getOpcode(), Dividend, Divisor), I.getType(),
      isSigned(I));
}

/// A quotient is cut to the width of narrow operands, which the smallest of
/// them divided by -1 exceeds.
static bool mayLoseQuotientBit(const BinaryOperator &I,
                               const SimplifyQuery &Q) {
  unsigned Width = I.getType()->getScalarSizeInBits();
  return I.getOpcode() == Instruction::SDiv && Width >= 32 &&
         !isa<Constant>(I.getOperand(1)) &&
         getOperandBits(I, Q) <= (Width == 32 ? 24 : 32) &&
         !isKnownNonNegative(I.getOperand(0), Q) &&
         !isKnownNonNegative(I.getOperand(1), Q);
}

static Value *negateForMinusOne(IRBuilderBase &Builder, BinaryOperator &I) {
  Value *IsMinusOne = Builder.CreateICmpEQ(
      I.getOperand(1), Constant::getAllOnesValue(I.getType()));
  return Builder.CreateSelect(IsMinusOne, Builder.CreateNeg(I.getOperand(0)),
                              Builder.Insert(I.clone()));
}

/// The back end takes threadIdx.x & Mask for uniform if the mask clears the
/// lane's bits, whether or not the mask is uniform.
static Value *findThreadMask(BinaryOperator &I, const SimplifyQuery &Q) {
  Value *Mask;
  bool IsMasked =
      match(&I, m_c_And(m_Intrinsic<Intrinsic::amdgcn_workitem_id_x>(),
                        m_Value(Mask)));
  return IsMasked && !isa<Constant>(Mask) &&
                 computeKnownBits(Mask, Q).countMinTrailingZeros() >= 5
             ? Mask
             : nullptr;
}

/// Returns what replaces `I`, or null.
static Value *rewrite(BinaryOperator &I, const SimplifyQuery &Q) {
  IRBuilder<> Builder(&I);
  auto WithHidden = [&](Value *Operand) {
    Instruction *Copy = I.clone();
    Copy->replaceUsesOfWith(Operand, hide(Builder, Operand));
    return Builder.Insert(Copy);
  };
  if (I.isIntDivRem() && I.getType()->getScalarSizeInBits() >= 32) {
    if (isDividedInexactly(I, Q))
      return divideAs32Bits(Builder, I);
    if (mayLoseQuotientBit(I, Q))
      return negateForMinusOne(Builder, I);
  }
  // 0 - x becomes -x, which for x = 0 has the other sign.
  if (match(&I, m_FSub(m_PosZeroFP(), m_Value())) && !I.hasNoSignedZeros())
    return WithHidden(I.getOperand(0));
  if (Value *Mask = findThreadMask(I, Q))
    return WithHidden(Mask);
  return nullptr;
}

PreservedAnalyses HideOperandsPass::run(Function &F,
                                        FunctionAnalysisManager &AM) {
  SimplifyQuery Query(F.getDataLayout(),
                      &AM.getResult<DominatorTreeAnalysis>(F),
                      &AM.getResult<AssumptionAnalysis>(F));
  bool Changed = false;
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    auto *Operator = dyn_cast<BinaryOperator>(&I);
    if (Value *New = Operator ? rewrite(*Operator, Query.getWithInstruction(&I))
                              : nullptr) {
      I.replaceAllUsesWith(New);
      I.eraseFromParent();
      Changed = true;
    }
  }
  return Changed ? PreservedAnalyses::none().preserveSet<CFGAnalyses>()
                 : PreservedAnalyses::all();
}
