//===- RegisterPressure.cpp - Says where to split a kernel ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A kernel holds the registers of its most demanding part from start to end.
// This pass changes nothing. If asked for remarks, it estimates the vector
// registers from the values that are live and differ between lanes, and looks
// for a narrow place with a much lighter part on one side.
//
//===----------------------------------------------------------------------===//

#include "PTX/Calls.h"
#include "Tuning/Passes.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/Analysis/UniformityAnalysis.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/TargetRegistry.h"

using namespace llvm;
using namespace warpwave;

namespace {
/// The vector registers of one SIMD.
struct RegisterFile {
  unsigned Size, Granule, MaxWaves;

  unsigned getWaves(unsigned Registers) const {
    return std::clamp<unsigned>(Size / alignTo(Registers + 1, Granule), 1,
                                MaxWaves);
  }
};

/// The registers that are live before an instruction.
struct Point {
  const Instruction *Before;
  unsigned Registers;
};

struct Split {
  Point At;
  /// Of the lighter part.
  unsigned Waves;
  bool IsFirstPartLighter;
};

using Values = SmallPtrSet<const Value *, 32>;

class Liveness {
public:
  Liveness(const Function &F, const UniformityInfo &Uniformity);

  /// Every instruction's point, with the blocks in the order that they run.
  SmallVector<Point> getPoints() const;

private:
  unsigned getRegisters(const Value *V) const;
  Values getLiveOut(const BasicBlock &Block) const;
  void stepBack(const Instruction &I, Values &Live) const;

  const Function &F;
  const UniformityInfo &Uniformity;
  DenseMap<const BasicBlock *, Values> LiveIn;
};
} // namespace

static RegisterFile getRegisterFile(const Function &F) {
  const Triple &Amdgcn = F.getParent()->getTargetTriple();
  std::string Unused;
  std::unique_ptr<MCSubtargetInfo> Chip(
      TargetRegistry::lookupTarget(Amdgcn, Unused)
          ->createMCSubtargetInfo(
              Amdgcn, F.getFnAttribute("target-cpu").getValueAsString(), ""));
  if (Chip->checkFeatures("+allocate1_5xvgprs"))
    return {1536, 24, 16};
  if (Chip->checkFeatures("+gfx10-3-insts"))
    return {1024, 16, 16};
  if (Chip->checkFeatures("+gfx10-insts"))
    return {1024, 8, 20};
  if (Chip->checkFeatures("+gfx90a-insts"))
    return {512, 8, 8};
  return {256, 4, 10};
}

Liveness::Liveness(const Function &F, const UniformityInfo &Uniformity)
    : F(F), Uniformity(Uniformity) {
  for (bool Grew = true; std::exchange(Grew, false);)
    for (const BasicBlock *Block : post_order(&F)) {
      Values Live = getLiveOut(*Block);
      for (const Instruction &I : reverse(*Block))
        stepBack(I, Live);
      Grew |= Live.size() != LiveIn[Block].size();
      LiveIn[Block] = std::move(Live);
    }
}

/// Uniform values and conditions live in scalar registers.
unsigned Liveness::getRegisters(const Value *V) const {
  if (!isa<Instruction>(V) || !V->getType()->isSized() ||
      V->getType()->isIntegerTy(1) || Uniformity.isUniform(V))
    return 0;
  return divideCeil(F.getDataLayout().getTypeSizeInBits(V->getType()), 32);
}

Values Liveness::getLiveOut(const BasicBlock &Block) const {
  Values Live;
  for (const BasicBlock *Next : successors(&Block)) {
    Live.insert_range(LiveIn.lookup(Next));
    for (const PHINode &Phi : Next->phis())
      if (const Value *V = Phi.getIncomingValueForBlock(&Block);
          getRegisters(V))
        Live.insert(V);
  }
  return Live;
}

void Liveness::stepBack(const Instruction &I, Values &Live) const {
  Live.erase(&I);
  if (isa<PHINode>(I))
    return;
  // A constant offset becomes part of the instruction that uses the address.
  for (const Value *Operand : I.operand_values())
    if (const Value *V = Operand->stripInBoundsConstantOffsets();
        getRegisters(V))
      Live.insert(V);
}

SmallVector<Point> Liveness::getPoints() const {
  SmallVector<Point> Points;
  for (const BasicBlock *Block : post_order(&F)) {
    Values Live = getLiveOut(*Block);
    for (const Instruction &I : reverse(*Block)) {
      stepBack(I, Live);
      Points.push_back({&I, sum_of(map_range(Live, [&](const Value *V) {
                          return getRegisters(V);
                        }))});
    }
  }
  std::reverse(Points.begin(), Points.end());
  return Points;
}

/// The point outside loops with the most to gain for each value that would have
/// to pass through memory. `Points[Peak]` has the most registers.
static std::optional<Split> findSplit(ArrayRef<Point> Points, size_t Peak,
                                      const RegisterFile &File,
                                      const LoopInfo &Loops) {
  std::optional<Split> Best;
  double BestScore = 0;
  unsigned WavesNow = File.getWaves(Points[Peak].Registers);
  auto Grow = [&](auto &&Part, bool IsFirst) {
    unsigned Most = 0, Work = 0;
    for (const Point &P : Part) {
      Most = std::max(Most, P.Registers);
      bool IsInLoop = Loops.getLoopFor(P.Before->getParent());
      Work += IsInLoop ? 8 : 1;
      double Score =
          Work * double(File.getWaves(Most) - WavesNow) / (P.Registers + 1);
      // A part of a few instructions is not worth a launch.
      if (IsInLoop || Work < 64 || Score <= BestScore ||
          !P.Before->getDebugLoc() || !P.Before->getDebugLoc().getLine())
        continue;
      BestScore = Score;
      Best = {P, File.getWaves(Most), IsFirst};
    }
  };
  Grow(Points.take_front(Peak), /*IsFirst=*/true);
  Grow(reverse(Points.drop_front(Peak)), /*IsFirst=*/false);
  return Best;
}

PreservedAnalyses RegisterPressurePass::run(Function &F,
                                            FunctionAnalysisManager &AM) {
  if (!isKernel(F) || !OptimizationRemarkEmitter::allowExtraAnalysis(F, Name))
    return PreservedAnalyses::all();
  SmallVector<Point> Points =
      Liveness(F, AM.getResult<UniformityInfoAnalysis>(F)).getPoints();
  const Point *Peak = max_element(
      Points, [](Point A, Point B) { return A.Registers < B.Registers; });
  RegisterFile File = getRegisterFile(F);
  unsigned Waves = File.getWaves(Peak->Registers);
  if (Waves == File.MaxWaves)
    return PreservedAnalyses::all();

  auto &Remarks = AM.getResult<OptimizationRemarkEmitterAnalysis>(F);
  std::optional<Split> Best = findSplit(Points, Peak - Points.begin(), File,
                                        AM.getResult<LoopAnalysis>(F));
  Remarks.emit(OptimizationRemark(Name, "Peak", Peak->Before)
               << "about " << ore::NV("Registers", Peak->Registers)
               << " vector registers are live here, which leaves room for "
               << ore::NV("Waves", Waves) << " of "
               << ore::NV("MaxWaves", File.MaxWaves) << " waves"
               << (Best ? "" : "; no split of the kernel would help"));
  if (Best)
    Remarks.emit(OptimizationRemark(Name, "Split", Best->At.Before)
                 << "split the kernel here, where about "
                 << ore::NV("Registers", Best->At.Registers)
                 << " are live: the "
                 << (Best->IsFirstPartLighter ? "first" : "second")
                 << " part would have room for "
                 << ore::NV("Waves", Best->Waves) << " waves");
  return PreservedAnalyses::all();
}
