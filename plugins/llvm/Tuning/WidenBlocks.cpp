//===- WidenBlocks.cpp - 128-bit accesses despite aliasing ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The back end merges adjacent accesses, but not across a store that may alias
// them, as in `out[4*i] = in[4*i]; out[4*i+1] = in[4*i+1]; ...` without
// __restrict__. This pass checks the distance between the arrays, and adds a
// copy of the code with all loads first and all stores last.
//
//===----------------------------------------------------------------------===//

#include "PTX/Calls.h"
#include "Tuning/Passes.h"
#include "Tuning/Streams.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/MDBuilder.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/ScalarEvolutionExpander.h"
#include "llvm/Transforms/Utils/ValueMapper.h"

using namespace llvm;
using namespace warpwave;

/// A check costs about as much as this many accesses with their waits.
static constexpr unsigned CheckCost = 3;
/// Limits on the code that is copied, and on the bytes that it holds.
static constexpr unsigned MaxSize = 128, MaxBytes = 96;
/// On the accesses of the old code, which a second run must leave alone.
static constexpr StringLiteral IsFallback = "warpwave.narrow";

namespace {
/// Straight code from one global access to another.
struct Region {
  SmallVector<Instruction *> Code;
  /// The accesses by array. The stride is the span of each.
  SmallVector<Stream> Arrays;
  SmallVector<std::pair<unsigned, unsigned>> MayOverlap;

  SmallVector<Value *> Starts;
  Value *AreApart = nullptr;
};
} // namespace

static bool isGlobalAccess(const Instruction *I) {
  return isa<LoadInst, StoreInst>(I) &&
         getLoadStoreAddressSpace(I) == AMDGPUAS::GLOBAL_ADDRESS;
}

/// Whether global accesses may move across `I`.
static bool isTransparent(const Instruction &I) {
  return ignoresOtherThreads(I) && !I.isTerminator() &&
         !I.hasMetadata(IsFallback) &&
         !(isa<LoadInst, StoreInst>(I) &&
           getLoadStoreAddressSpace(&I) == AMDGPUAS::FLAT_ADDRESS);
}

/// Fails if a load needs the value of a store, or an array is too spread out.
static bool addAccess(Region &R, Instruction &I, ScalarEvolution &SE) {
  const SCEV *Address = getAddress(I, /*L=*/nullptr, SE);
  int64_t Size = getAccessSize(I);
  for (Stream &S : R.Arrays) {
    std::optional<APInt> Distance =
        SE.computeConstantDifference(Address, S.Start);
    if (!Distance)
      continue;
    int64_t Offset = Distance->getSExtValue();
    auto IsRead = [&](Stream::Access Old) {
      return isa<StoreInst>(Old.LoadOrStore) && Old.Offset < Offset + Size &&
             Offset < Old.Offset + getAccessSize(*Old.LoadOrStore);
    };
    if (Distance->abs().ugt(MaxBytes) ||
        (isa<LoadInst>(I) && any_of(S.Accesses, IsRead)))
      return false;
    S.Accesses.push_back({&I, Offset});
    S.Stride = std::max(S.Stride, Offset + Size);
    if (Offset < 0) {
      S.Start = Address;
      S.Stride -= Offset;
      for (Stream::Access &A : S.Accesses)
        A.Offset -= Offset;
    }
    return true;
  }
  R.Arrays.push_back({Address, Size, {{&I, 0}}});
  return true;
}

/// How many loads, or stores, of `S` can merge once `Other` is out of the way.
template <class Kind>
static unsigned countFreed(const Stream &S, const Stream &Other) {
  auto Own = filter_to_vector(
      S.Accesses, [](Stream::Access A) { return isa<Kind>(A.LoadOrStore); });
  return count_if(zip(Own, ArrayRef(Own).drop_front(!Own.empty())),
                  [&](auto Pair) {
                    auto [First, Second] = Pair;
                    auto IsBetween = [&](Stream::Access A) {
                      return (std::is_same_v<Kind, StoreInst> ||
                              isa<StoreInst>(A.LoadOrStore)) &&
                             First.LoadOrStore->comesBefore(A.LoadOrStore) &&
                             A.LoadOrStore->comesBefore(Second.LoadOrStore);
                    };
                    return std::abs(Second.Offset - First.Offset) ==
                               getAccessSize(*First.LoadOrStore) &&
                           getAccessSize(*First.LoadOrStore) < WidestAccess &&
                           any_of(Other.Accesses, IsBetween);
                  });
}

static const SCEV *getDistance(const Stream &From, const Stream &To,
                               ScalarEvolution &SE) {
  Type *Integer = SE.getEffectiveSCEVType(From.Start->getType());
  return SE.getMinusSCEV(SE.getPtrToIntExpr(To.Start, Integer),
                         SE.getPtrToIntExpr(From.Start, Integer));
}

/// Only such a check is cheap, as the scalar unit makes it for the whole wave.
static bool followsFromParameters(const SCEV *S) {
  return !SCEVExprContains(S, [](const SCEV *Part) {
    const auto *Unknown = dyn_cast<SCEVUnknown>(Part);
    return isa<SCEVAddRecExpr>(Part) ||
           (Unknown && !isa<Argument>(Unknown->getValue()));
  });
}

static bool isWorthwhile(Region &R, ScalarEvolution &SE, AAResults &AA) {
  for (Instruction *I : make_filter_range(R.Code, isGlobalAccess))
    if (!addAccess(R, *I, SE))
      return false;
  unsigned Bytes = 0, Freed = 0;
  for (auto [Index, S] : enumerate(R.Arrays)) {
    Bytes += S.Stride;
    if (Bytes > MaxBytes ||
        !SCEVExpander(SE, "widen").isSafeToExpandAt(S.Start, R.Code.front()))
      return false;
    for (unsigned Earlier : seq(Index)) {
      const Stream &Other = R.Arrays[Earlier];
      if (!S.mayDependOn(Other, AA))
        continue;
      if (!followsFromParameters(getDistance(Other, S, SE)))
        return false;
      R.MayOverlap.push_back({Earlier, Index});
      Freed += countFreed<LoadInst>(S, Other) +
               countFreed<StoreInst>(S, Other) +
               countFreed<LoadInst>(Other, S) + countFreed<StoreInst>(Other, S);
    }
  }
  return Freed && Freed >= CheckCost * R.MayOverlap.size();
}

static void prepare(Region &R, ScalarEvolution &SE) {
  SCEVExpander Expander(SE, "widen", /*PreserveLCSSA=*/false);
  IRBuilder<> Builder(R.Code.front());
  auto Expand = [&](const SCEV *S) {
    return Expander.expandCodeFor(S, S->getType(), R.Code.front());
  };
  for (const Stream &S : R.Arrays)
    R.Starts.push_back(Expand(S.Start));
  SmallVector<Value *> Checks;
  for (auto [First, Second] : R.MayOverlap) {
    const Stream &From = R.Arrays[First], &To = R.Arrays[Second];
    Checks.push_back(createAreApart(Builder, Expand(getDistance(From, To, SE)),
                                    std::max(From.Stride, To.Stride)));
  }
  R.AreApart = Builder.CreateAnd(Checks);
}

static void widen(Region &R) {
  Instruction *WideEnd, *NarrowEnd;
  LLVMContext &Context = R.AreApart->getContext();
  SplitBlockAndInsertIfThenElse(R.AreApart, R.Code.front(), &WideEnd,
                                &NarrowEnd,
                                MDBuilder(Context).createLikelyBranchWeights());
  BasicBlock *Wide = WideEnd->getParent(), *Narrow = NarrowEnd->getParent();
  ValueToValueMapTy Map;
  for (Instruction *I : R.Code) {
    Instruction *Copy = I->clone();
    Copy->insertBefore(WideEnd->getIterator());
    RemapInstruction(Copy, Map,
                     RF_IgnoreMissingLocals | RF_NoModuleLevelChanges);
    Map[I] = Copy;
    I->moveBefore(NarrowEnd->getIterator());
    if (isGlobalAccess(I))
      I->setMetadata(IsFallback, MDNode::get(Context, {}));
  }
  for (auto [S, Start] : zip(R.Arrays, R.Starts))
    for (Stream::Access &A : S.Accesses)
      A.LoadOrStore = cast<Instruction>(Map[A.LoadOrStore]);
  gatherAccesses(*Wide, R.Arrays, R.Starts);

  for (Instruction *I : R.Code) {
    if (!I->isUsedOutsideOfBlock(Narrow))
      continue;
    PHINode *Phi = PHINode::Create(I->getType(), 2, "",
                                   NarrowEnd->getSuccessor(0)->begin());
    I->replaceUsesOutsideBlock(Phi, Narrow);
    Phi->addIncoming(Map[I], Wide);
    Phi->addIncoming(I, Narrow);
  }
}

/// The stretches of `Block` that have enough accesses to look at.
static void findRegions(BasicBlock &Block, SmallVectorImpl<Region> &Regions) {
  SmallVector<Instruction *> Code;
  for (Instruction &I : Block) {
    if (isTransparent(I)) {
      if (!Code.empty() || isGlobalAccess(&I))
        Code.push_back(&I);
      continue;
    }
    while (!Code.empty() && !isGlobalAccess(Code.back()))
      Code.pop_back();
    if (Code.size() <= MaxSize && count_if(Code, isGlobalAccess) > CheckCost &&
        any_of(Code, IsaPred<StoreInst>))
      Regions.push_back({Code});
    Code.clear();
  }
}

PreservedAnalyses WidenBlocksPass::run(Function &F,
                                       FunctionAnalysisManager &AM) {
  if (!isKernel(F))
    return PreservedAnalyses::all();
  SmallVector<Region, 0> Regions;
  for (BasicBlock *Block : ReversePostOrderTraversal(&F))
    findRegions(*Block, Regions);
  erase_if(Regions, [&](Region &R) {
    // What widen-loops has left is seldom run.
    Loop *L =
        AM.getResult<LoopAnalysis>(F).getLoopFor(R.Code.front()->getParent());
    return (L && getBooleanLoopAttribute(L, IsWidened)) ||
           !isWorthwhile(R, AM.getResult<ScalarEvolutionAnalysis>(F),
                         AM.getResult<AAManager>(F));
  });
  if (Regions.empty())
    return PreservedAnalyses::all();

  for (Region &R : Regions) {
    AM.getResult<OptimizationRemarkEmitterAnalysis>(F).emit([&] {
      return OptimizationRemark(Name, "Widened", R.Code.front())
             << "adjacent accesses are merged where their arrays do not "
                "overlap; __restrict__ would save the check";
    });
    prepare(R, AM.getResult<ScalarEvolutionAnalysis>(F));
  }
  // Last first, as a region's start pointers may be values of an earlier one.
  for_each(reverse(Regions), widen);
  return PreservedAnalyses::none();
}
