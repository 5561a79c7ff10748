//===- FlattenLoops.cpp - Keeps lanes busy in irregular loop nests --------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// When each lane takes items in an outer loop, and an inner loop's length
// depends on the item, the whole wave waits for the longest in every round.
// This pass lets a lane pause in a long inner loop while the others go on:
//
//   do {
//     if (left == 0) { the code before the inner loop; left = its rounds }
//     now = left > N, and not so in most lanes ? N : left
//     `now` rounds of the inner loop; left -= now
//     if (left == 0) the code after the inner loop
//   } while (left != 0 || the outer loop has more)
//
// Each thread does the same operations in the same order as before. Classic
// flattening has N = 1, and pays for the outer code in every round.
//
//===----------------------------------------------------------------------===//

#include "Scheduling/Demote.h"
#include "Tuning/Passes.h"
#include "Tuning/Streams.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/Analysis/UniformityAnalysis.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"
#include "llvm/Transforms/Utils/LoopSimplify.h"
#include "llvm/Transforms/Utils/LoopUtils.h"
#include "llvm/Transforms/Utils/PromoteMemToReg.h"
#include "llvm/Transforms/Utils/ScalarEvolutionExpander.h"

#include <deque>

using namespace llvm;
using namespace warpwave;

static constexpr const char *IsFlattened = "warpwave.loop.flattened";

/// Bounds on N, which is chosen so that the inner rounds cost several times
/// what it costs to go round the outer loop.
static constexpr unsigned MinRounds = 4, MaxRounds = 64;
static constexpr unsigned InnerWeight = 4, PauseCost = 16;
/// Lighter rounds leave too little to gain.
static constexpr unsigned MinRoundCost = 16;

namespace {
struct Nest {
  Loop *Outer, *Inner;
  unsigned Rounds;
  /// The inner loop's rounds, less one.
  Value *Repeats;
};
} // namespace

static bool isRotated(const Loop &L) {
  return L.isLoopSimplifyForm() && L.getExitingBlock() == L.getLoopLatch() &&
         isa<BranchInst>(L.getLoopLatch()->getTerminator());
}

static BranchInst *getLatchBranch(const Loop &L) {
  return cast<BranchInst>(L.getLoopLatch()->getTerminator());
}

/// Whether `Repeats` comes from each item's data. Lengths that follow from
/// indices are alike in neighbouring lanes.
static bool isIrregular(const SCEV *Repeats, const Loop &Outer) {
  return SCEVExprContains(Repeats, [&](const SCEV *S) {
    const auto *Unknown = dyn_cast<SCEVUnknown>(S);
    const auto *Load =
        Unknown ? dyn_cast<LoadInst>(Unknown->getValue()) : nullptr;
    return Load && Outer.contains(Load);
  });
}

/// Whether lanes may share the memory transactions of `I` only while they are
/// in step: they have one address, or walk down neighbouring columns.
static bool needsLanesInStep(Instruction &I, const Loop &Inner,
                             ScalarEvolution &SE,
                             const UniformityInfo &Uniformity) {
  if (!isa<LoadInst, StoreInst>(I) ||
      getLoadStoreAddressSpace(&I) == AMDGPUAS::LOCAL_ADDRESS)
    return false;
  if (Uniformity.isUniform(getLoadStorePointerOperand(&I)))
    return true;
  const SCEVAddRecExpr *Address = getRecurrence(I, Inner, SE);
  if (!Address)
    return false;
  const auto *Step = dyn_cast<SCEVConstant>(Address->getStepRecurrence(SE));
  return !Step || (Step->getAPInt().abs().uge(32) &&
                   !getBooleanLoopAttribute(&Inner, IsWidened));
}

/// Roughly the machine instructions that `I` becomes.
static unsigned getCost(const Instruction &I) {
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  if (I.getOpcode() == Instruction::FDiv ||
      (I.isIntDivRem() && !isa<Constant>(I.getOperand(1))) ||
      (Call && Call->getIntrinsicID() == Intrinsic::sqrt))
    return 12;
  return isa<PHINode, CastInst>(I) ? 0 : 1;
}

static unsigned getCost(const Loop &L) {
  unsigned Cost = 0;
  for (const BasicBlock *Block : L.blocks())
    for (const Instruction &I : *Block)
      Cost += getCost(I);
  return Cost;
}

/// The one loop in `Outer`, if it is heavy enough. If it was widened, its
/// remainder counts as part of the outer loop.
static Loop *findInner(const Loop &Outer) {
  ArrayRef<Loop *> Inner = Outer.getSubLoops();
  auto IsHeavy = [](Loop *L) {
    return L->isInnermost() && getCost(*L) >= MinRoundCost;
  };
  auto WasWidened = [](Loop *L) {
    return getBooleanLoopAttribute(L, IsWidened);
  };
  if (!all_of(Inner, IsHeavy))
    return nullptr;
  if (Inner.size() == 2 && all_of(Inner, WasWidened))
    return Inner[getCost(*Inner[0]) < getCost(*Inner[1])];
  return Inner.size() == 1 ? Inner[0] : nullptr;
}

static std::optional<Nest> planNest(Loop &Outer, ScalarEvolution &SE,
                                    UniformityInfo &Uniformity) {
  Loop &Inner = *findInner(Outer);
  if (!isRotated(Outer) || !isRotated(Inner) ||
      !Uniformity.hasDivergentTerminator(*Outer.getLoopLatch()) ||
      !Uniformity.hasDivergentTerminator(*Inner.getLoopLatch()))
    return std::nullopt;
  for (BasicBlock *Block : Inner.blocks())
    for (Instruction &I : *Block)
      if (needsLanesInStep(I, Inner, SE, Uniformity))
        return std::nullopt;

  unsigned InnerCost = getCost(Inner),
           OuterCost = getCost(Outer) - InnerCost + PauseCost;
  unsigned Rounds = std::clamp(bit_ceil(InnerWeight * OuterCost / InnerCost),
                               MinRounds, MaxRounds);
  const SCEV *Repeats = SE.getBackedgeTakenCount(&Inner);
  unsigned Most = SE.getSmallConstantMaxTripCount(&Inner);
  SCEVExpander Expander(SE, "flatten", /*PreserveLCSSA=*/false);
  Instruction *Entry = Inner.getLoopPreheader()->getTerminator();
  if (isa<SCEVCouldNotCompute>(Repeats) || (Most && Most <= 2 * Rounds) ||
      !isIrregular(Repeats, Outer) ||
      !Expander.isSafeToExpandAt(Repeats, Entry))
    return std::nullopt;
  return Nest{&Outer, &Inner, Rounds,
              Expander.expandCodeFor(Repeats, Repeats->getType(), Entry)};
}

/// Makes `Latch` go back to `Header` if true, and returns its condition.
static Value *normalize(BranchInst &Latch, BasicBlock *Header) {
  if (Latch.getSuccessor(0) != Header) {
    Latch.setCondition(IRBuilder<>(&Latch).CreateNot(Latch.getCondition()));
    Latch.swapSuccessors();
  }
  return Latch.getCondition();
}

/// Whether `Condition` holds in this lane, and in at most half of the active.
static Value *createIsRare(IRBuilder<> &Builder, Value *Condition) {
  auto CountLanes = [&](Value *Where) {
    Value *Mask = Builder.CreateIntrinsic(Builder.getInt64Ty(),
                                          Intrinsic::amdgcn_ballot, Where);
    return Builder.CreateTrunc(
        Builder.CreateUnaryIntrinsic(Intrinsic::ctpop, Mask),
        Builder.getInt32Ty());
  };
  Value *Twice = Builder.CreateShl(CountLanes(Condition), 1);
  return Builder.CreateAnd(
      Condition, Builder.CreateICmpULE(Twice, CountLanes(Builder.getTrue())));
}

namespace {
class Flattener {
public:
  /// Adds to `Slots` the stack slots that must become values again.
  Flattener(const Nest &N, SmallVectorImpl<AllocaInst *> &Slots);
  void run();

private:
  BasicBlock *createBlock(StringRef Name);
  Value *createIsPaused();
  Constant *getCount(uint64_t Value) const {
    return ConstantInt::get(CountType, Value);
  }
  void countInnerRounds(BasicBlock *Resume);

  const Nest &N;
  IRBuilder<> Builder;
  Type *CountType;
  /// The inner rounds that are left. It may wrap to zero at the loop's entry.
  AllocaInst *Left;
  BasicBlock *Entry, *InnerEntry;
  BranchInst *Latch, *InnerLatch;
};
} // namespace

Flattener::Flattener(const Nest &N, SmallVectorImpl<AllocaInst *> &Slots)
    : N(N), Builder(&N.Outer->getHeader()->getParent()->front().front()),
      CountType(N.Repeats->getType()),
      Left(Slots.emplace_back(Builder.CreateAlloca(CountType))),
      Entry(N.Outer->getLoopPreheader()),
      InnerEntry(N.Inner->getLoopPreheader()), Latch(getLatchBranch(*N.Outer)),
      InnerLatch(getLatchBranch(*N.Inner)) {
  Builder.SetInsertPoint(Entry->getTerminator());
  Builder.CreateStore(getCount(0), Left);
  Builder.SetInsertPoint(InnerEntry->getTerminator());
  Builder.CreateStore(Builder.CreateAdd(N.Repeats, getCount(1)), Left);
  addStringMetadataToLoop(N.Outer, IsFlattened, 1);
}

BasicBlock *Flattener::createBlock(StringRef Name) {
  return BasicBlock::Create(Builder.getContext(), Name, Entry->getParent(),
                            N.Outer->getHeader());
}

Value *Flattener::createIsPaused() {
  return Builder.CreateIsNotNull(Builder.CreateLoad(CountType, Left));
}

/// Decides in `Resume` how many rounds to run, which replaces the exit test.
void Flattener::countInnerRounds(BasicBlock *Resume) {
  BasicBlock *Header = N.Inner->getHeader();
  Builder.SetInsertPoint(Resume);
  Value *All = Builder.CreateLoad(CountType, Left), *Few = getCount(N.Rounds);
  Value *Now = Builder.CreateSelect(
      createIsRare(Builder, Builder.CreateICmpUGT(All, Few)), Few, All);
  Builder.CreateStore(Builder.CreateSub(All, Now), Left);
  Builder.CreateBr(Header);

  normalize(*InnerLatch, Header);
  PHINode *Count = PHINode::Create(CountType, 2, "", Header->begin());
  Builder.SetInsertPoint(InnerLatch);
  Value *Next = Builder.CreateSub(Count, getCount(1));
  Count->addIncoming(Now, Resume);
  Count->addIncoming(Next, InnerLatch->getParent());
  InnerLatch->setCondition(Builder.CreateIsNotNull(Next));
}

void Flattener::run() {
  BasicBlock *Header = N.Outer->getHeader(), *Round = createBlock("round"),
             *Resume = createBlock("resume"), *Pause = createBlock("pause"),
             *End = createBlock("round.end");
  Entry->getTerminator()->replaceSuccessorWith(Header, Round);
  Builder.SetInsertPoint(Round);
  Builder.CreateCondBr(createIsPaused(), Resume, Header);

  InnerEntry->getTerminator()->setSuccessor(0, Resume);
  countInnerRounds(Resume);
  Builder.SetInsertPoint(Pause);
  Builder.CreateCondBr(createIsPaused(), End, InnerLatch->getSuccessor(1));
  InnerLatch->setSuccessor(1, Pause);

  // One latch for both ways round, or they would be two loops again.
  BasicBlock *OldLatch = Latch->getParent();
  PHINode *HasMore = PHINode::Create(Builder.getInt1Ty(), 2, "", End);
  HasMore->addIncoming(Builder.getTrue(), Pause);
  HasMore->addIncoming(normalize(*Latch, Header), OldLatch);
  Latch->moveBefore(*End, End->end());
  Builder.SetInsertPoint(Latch);
  // Frozen, so that SimplifyCFG does not thread the edge from the pause.
  Latch->setCondition(Builder.CreateFreeze(HasMore));
  Latch->setSuccessor(0, Round);
  BranchInst::Create(End, OldLatch);
}

static bool isTwoPlainLoops(Loop *Outer) {
  return findInner(*Outer) && !getBooleanLoopAttribute(Outer, IsFlattened) &&
         all_of(Outer->blocks(), [](BasicBlock *Block) {
           return all_of(*Block, ignoresOtherThreads);
         });
}

PreservedAnalyses FlattenLoopsPass::run(Function &F,
                                        FunctionAnalysisManager &AM) {
  auto &Loops = AM.getResult<LoopAnalysis>(F);
  auto Outers = filter_to_vector(Loops.getLoopsInPreorder(), isTwoPlainLoops);
  if (Outers.empty())
    return PreservedAnalyses::all();
  auto &Dominators = AM.getResult<DominatorTreeAnalysis>(F);
  for (Loop *Outer : Outers)
    simplifyLoop(Outer, &Dominators, &Loops, nullptr, nullptr, nullptr,
                 /*PreserveLCSSA=*/false);
  AM.invalidate(F, PreservedAnalyses::none()
                       .preserve<LoopAnalysis>()
                       .preserve<DominatorTreeAnalysis>());

  SmallVector<Nest> Nests;
  for (Loop *Outer : make_filter_range(Outers, isTwoPlainLoops))
    if (std::optional<Nest> N =
            planNest(*Outer, AM.getResult<ScalarEvolutionAnalysis>(F),
                     AM.getResult<UniformityInfoAnalysis>(F)))
      Nests.push_back(*N);
  for (const Nest &N : Nests) {
    AM.getResult<OptimizationRemarkEmitterAnalysis>(F).emit([&] {
      return OptimizationRemark(Name, "Flattened", N.Inner->getStartLoc(),
                                N.Inner->getHeader())
             << "a few lanes that stay long in this loop let the others go on "
                "to their next items";
    });
  }

  // One nest's count may be a value of another, so it gets its use first.
  SmallVector<AllocaInst *> Slots;
  std::deque<Flattener> Flatteners;
  for (const Nest &N : Nests)
    Flatteners.emplace_back(N, Slots);
  for (auto [N, Steps] : zip(Nests, Flatteners)) {
    // The exit's phis would lose their predecessor.
    FoldSingleEntryPHINodes(N.Outer->getExitBlock());
    demoteValues(N.Outer->getBlocks(), Slots);
    Steps.run();
  }
  if (!Nests.empty()) {
    Dominators.recalculate(F);
    PromoteMemToReg(Slots, Dominators);
  }
  return PreservedAnalyses::none();
}
