//===- Uniform.cpp - Warp-uniform values in scalar registers --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// LLVM keeps a value in a scalar register, loads through it with the scalar
// unit and branches on it without masking lanes, if it sees that all lanes
// agree. This pass shows it two more such values.
//
//===----------------------------------------------------------------------===//

#include "Tuning/Passes.h"
#include "Tuning/Warps.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/Analysis/UniformityAnalysis.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace warpwave;

/// Whether only the low `LaneBits` of `U` differ between lanes, given that of
/// threadIdx.x.
static bool countsLanes(const Use &U, unsigned LaneBits,
                        const UniformityInfo &Uniformity) {
  auto *I = dyn_cast<Instruction>(U);
  if (!I)
    return false;
  if (match(I, m_Intrinsic<Intrinsic::amdgcn_workitem_id_x>()))
    return true;
  if (isa<ZExtInst, SExtInst>(I))
    return countsLanes(I->getOperandUse(0), LaneBits, Uniformity);
  return match(I, m_AddLike(m_Value(), m_Value())) &&
         any_of(I->operands(), [&](const Use &Base) {
           return !Uniformity.isDivergentUse(Base) &&
                  computeKnownBits(Base, I->getDataLayout())
                          .countMinTrailingZeros() >= LaneBits &&
                  countsLanes(I->getOperandUse(1 - Base.getOperandNo()),
                              LaneBits, Uniformity);
         });
}

/// Whether `I` is such a value without its low bits, as threadIdx.x / 32 is.
static bool isWaveIndex(const Instruction &I, unsigned LaneBits,
                        const UniformityInfo &Uniformity) {
  const APInt *Number;
  bool DropsLanes =
      (match(&I, m_Shr(m_Value(), m_APInt(Number))) && Number->uge(LaneBits)) ||
      (match(&I, m_And(m_Value(), m_APInt(Number))) &&
       Number->countr_zero() >= LaneBits);
  return DropsLanes && Uniformity.isDivergent(&I) &&
         countsLanes(I.getOperandUse(0), LaneBits, Uniformity);
}

static bool isBroadcast(const Instruction &I,
                        const UniformityInfo &Uniformity) {
  return match(&I, m_Intrinsic<Intrinsic::amdgcn_ds_bpermute>()) &&
         !Uniformity.isDivergentUse(I.getOperandUse(0));
}

static void readFirstLane(Instruction &Index) {
  IRBuilder<> Builder(Index.getNextNode());
  CallInst *Scalar = Builder.CreateIntrinsic(
      Index.getType(), Intrinsic::amdgcn_readfirstlane, &Index);
  ConstantRange Range = ConstantRange::fromKnownBits(
      computeKnownBits(&Index, Index.getDataLayout()), /*IsSigned=*/false);
  if (!Range.isFullSet())
    Scalar->addRangeRetAttr(Range);
  Index.replaceUsesWithIf(Scalar,
                          [&](Use &U) { return U.getUser() != Scalar; });
}

static void readOneLane(Instruction &Permute) {
  IRBuilder<> Builder(&Permute);
  Permute.replaceAllUsesWith(Builder.CreateIntrinsic(
      Permute.getType(), Intrinsic::amdgcn_readlane,
      {Permute.getOperand(1), Builder.CreateLShr(Permute.getOperand(0), 2)}));
  Permute.eraseFromParent();
}

PreservedAnalyses KeepUniformPass::run(Function &F,
                                       FunctionAnalysisManager &AM) {
  bool Shuffles = any_of(instructions(F), [](Instruction &I) {
    return match(&I, m_Intrinsic<Intrinsic::amdgcn_ds_bpermute>());
  });
  std::optional<warpwave::Target> Chip =
      Shuffles || getBlockShape(F) ? findChip(F) : std::nullopt;
  if (!Chip)
    return PreservedAnalyses::all();

  auto &Uniformity = AM.getResult<UniformityInfoAnalysis>(F);
  bool IsAligned = isThreadXAligned(F, Chip->getWaveSize());
  SmallVector<Instruction *> Found;
  for (Instruction &I : instructions(F))
    if (isBroadcast(I, Uniformity) ||
        (IsAligned && isWaveIndex(I, Log2_32(Chip->getWaveSize()), Uniformity)))
      Found.push_back(&I);

  for (Instruction *I : Found) {
    AM.getResult<OptimizationRemarkEmitterAnalysis>(F).emit([&] {
      return OptimizationRemark(Name, "Uniform", I)
             << "all lanes of a wave have the same "
             << (isa<CallInst>(I) ? "result of this shuffle" : "index")
             << ", so it is kept in a scalar register";
    });
    isa<CallInst>(I) ? readOneLane(*I) : readFirstLane(*I);
  }
  return Found.empty() ? PreservedAnalyses::all()
                       : PreservedAnalyses::allInSet<CFGAnalyses>();
}
