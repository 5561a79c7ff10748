//===- WholeWaves.cpp - Where all lanes of a wave run ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Tuning/Fragments/WholeWaves.h"
#include "PTX/Calls.h"
#include "Tuning/Fragments/MatrixUnit.h"
#include "Tuning/Warps.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/MDBuilder.h"
#include "llvm/Transforms/Utils/LoopUtils.h"

using namespace llvm;
using namespace warpwave;

using BlockSet = SmallPtrSet<const BasicBlock *, 32>;

/// The blocks between a branch in `Blocks` that `Splits` a wave and the place
/// where its lanes meet again.
template <typename Range>
static BlockSet findSplitBlocks(Range &&Blocks, const PostDominatorTree &Tree,
                                function_ref<bool(BasicBlock *)> Splits) {
  BlockSet Split;
  for (BasicBlock *Branch : Blocks) {
    if (Split.contains(Branch) || !Splits(Branch))
      continue;
    BasicBlock *Join = Tree.getNode(Branch)->getIDom()->getBlock();
    SmallVector<BasicBlock *> Pending(successors(Branch));
    BlockSet Seen = {Join};
    while (!Pending.empty())
      if (BasicBlock *Block = Pending.pop_back_val();
          Seen.insert(Block).second) {
        Split.insert(Block);
        append_range(Pending, successors(Block));
      }
  }
  return Split;
}

//===----------------------------------------------------------------------===//
// One warp to a wave
//===----------------------------------------------------------------------===//

/// PTX has all lanes of a warp run these together.
static bool needsWholeWarp(const Instruction &I) {
  return getCollectiveOpcode(&I).contains(".aligned.m");
}

/// Whether `Branch` decides if a warp runs `Aligned`. PTX then requires that
/// its lanes agree.
static bool decides(BasicBlock *Branch, BasicBlock *Aligned,
                    const DominatorTree &Dominators, const LoopInfo &Loops) {
  if (Branch->getTerminator()->getNumSuccessors() != 2)
    return false;
  Loop *L = Loops.getLoopFor(Branch);
  if (L && L->getExitingBlock() == Branch && L->getLoopLatch() &&
      L->contains(Aligned) && Dominators.dominates(Aligned, L->getLoopLatch()))
    return true;
  // An inner loop's exit leads to what follows whenever each lane takes it.
  return any_of(successors(Branch), [&](BasicBlock *Side) {
    return (!L || L->contains(Side)) &&
           Dominators.dominates(BasicBlockEdge(Branch, Side), Aligned);
  });
}

void WholeWaves::addWarps(Function &F, FunctionAnalysisManager &AM) {
  auto &Dominators = AM.getResult<DominatorTreeAnalysis>(F);
  auto &PostDominators = AM.getResult<PostDominatorTreeAnalysis>(F);
  auto &Loops = AM.getResult<LoopAnalysis>(F);
  auto &Uniformity = AM.getResult<UniformityInfoAnalysis>(F);
  SmallVector<BasicBlock *> Aligned;
  for (BasicBlock &Block : F)
    if (any_of(Block, needsWholeWarp))
      Aligned.push_back(&Block);

  BlockSet Split = findSplitBlocks(
      make_pointer_range(F), PostDominators, [&](BasicBlock *Branch) {
        return Uniformity.hasDivergentTerminator(*Branch) &&
               none_of(Aligned, [&](BasicBlock *Block) {
                 return decides(Branch, Block, Dominators, Loops);
               });
      });
  for (BasicBlock &Block : F) {
    if (Split.contains(&Block))
      continue;
    Together.insert(&Block);
    if (any_of(Aligned, [&](BasicBlock *Witness) {
          return Dominators.dominates(Witness, &Block) ||
                 PostDominators.dominates(Witness, &Block);
        }))
      Complete.insert(&Block);
  }
}

//===----------------------------------------------------------------------===//
// Two warps to a wave
//===----------------------------------------------------------------------===//

static bool startsWithCompleteWaves(const Function &F, const Target &Chip) {
  std::optional<std::array<unsigned, 3>> Shape = getBlockShape(F);
  return Shape && isKernel(F) && product_of(*Shape) % Chip.getWaveSize() == 0;
}

static bool mayHaveCompleteWaves(const Function &F, const Target &Chip) {
  StringRef Sizes =
      F.getFnAttribute("amdgpu-flat-work-group-size").getValueAsString();
  unsigned Most;
  return !to_integer(Sizes.split(',').second, Most) ||
         Most >= Chip.getWaveSize();
}

/// Sends a wave that reaches `L` with lanes missing to a copy of it.
static void divertIncompleteWaves(Loop &L, DominatorTree &Dominators,
                                  LoopInfo &Loops) {
  formLCSSARecursively(L, Dominators, &Loops, /*SE=*/nullptr);
  BasicBlock *Test = L.getLoopPreheader();
  BasicBlock *Preheader =
      SplitBlock(Test, Test->getTerminator(), &Dominators, &Loops);
  ValueToValueMapTy Map;
  SmallVector<BasicBlock *> Copies;
  cloneLoopWithPreheader(Preheader, Test, &L, Map, ".partial", &Loops,
                         &Dominators, Copies);
  remapInstructionsInBlocks(Copies, Map);
  SmallVector<Loop::Edge> Exits;
  L.getExitEdges(Exits);
  for (auto [From, To] : Exits)
    for (PHINode &Phi : To->phis()) {
      Value *Result = Phi.getIncomingValueForBlock(From);
      Value *Copy = Map.lookup(Result);
      Phi.addIncoming(Copy ? Copy : Result, cast<BasicBlock>(Map[From]));
    }

  Test->getTerminator()->eraseFromParent();
  IRBuilder<> Builder(Test);
  Value *Active = Builder.CreateIntrinsic(
      Builder.getInt64Ty(), Intrinsic::amdgcn_ballot, Builder.getTrue());
  Builder.CreateCondBr(
      Builder.CreateICmpEQ(Active, Builder.getInt64(-1)), Preheader,
      Copies.front(),
      MDBuilder(Builder.getContext()).createLikelyBranchWeights());
  Dominators.recalculate(*Test->getParent());
  formDedicatedExitBlocks(&L, &Dominators, &Loops, /*MSSAU=*/nullptr,
                          /*PreserveLCSSA=*/true);
}

void WholeWaves::addPairsOfWarps(Function &F, const Target &Chip,
                                 FunctionAnalysisManager &AM) {
  auto &Loops = AM.getResult<LoopAnalysis>(F);
  auto &Uniformity = AM.getResult<UniformityInfoAnalysis>(F);
  auto &PostDominators = AM.getResult<PostDominatorTreeAnalysis>(F);
  auto Splits = [&](BasicBlock *Branch) {
    return Uniformity.hasDivergentTerminator(*Branch);
  };
  auto AddUnsplit = [&](auto &&Blocks, const BlockSet &Split) {
    for (BasicBlock *Block : Blocks)
      if (!Split.contains(Block))
        Together.insert(Block);
  };
  if (startsWithCompleteWaves(F, Chip))
    AddUnsplit(make_pointer_range(F),
               findSplitBlocks(make_pointer_range(F), PostDominators, Splits));

  // Elsewhere, take the outermost loops that keep a wave together.
  SmallVector<Loop *> Pending(Loops.begin(), Loops.end()), Diverted;
  while (!Pending.empty()) {
    Loop *L = Pending.pop_back_val();
    BlockSet Split = findSplitBlocks(L->blocks(), PostDominators, Splits);
    auto IsUnsplit = [&](BasicBlock *Block) { return !Split.contains(Block); };
    auto Multiplies = [&](BasicBlock *Block) {
      return any_of(*Block, [&](Instruction &I) {
        return MatrixUnit::get(&I, Chip).has_value();
      });
    };
    auto Products = make_filter_range(L->blocks(), Multiplies);
    if (all_of(Products, [&](BasicBlock *Block) { return isTogether(Block); }))
      continue;
    if (L->isLoopSimplifyForm() && L->isSafeToClone() &&
        IsUnsplit(L->getHeader()) && all_of(Products, IsUnsplit)) {
      AddUnsplit(L->blocks(), Split);
      Diverted.push_back(L);
    } else {
      append_range(Pending, *L);
    }
  }

  for (Loop *L : Diverted) {
    divertIncompleteWaves(*L, AM.getResult<DominatorTreeAnalysis>(F), Loops);
    SmallVector<BasicBlock *> Borders = {L->getLoopPreheader()};
    L->getExitBlocks(Borders);
    Together.insert_range(Borders);
  }
  Complete = Together;
  AM.invalidate(F, PreservedAnalyses::none());
}

WholeWaves::WholeWaves(Function &F, const Target &Chip,
                       FunctionAnalysisManager &AM) {
  if (!Chip.hasTwoWarpsPerWave())
    addWarps(F, AM);
  else if (mayHaveCompleteWaves(F, Chip))
    addPairsOfWarps(F, Chip, AM);
}

Instruction *
WholeWaves::hoist(Instruction *At, const LoopInfo &Loops,
                  function_ref<bool(const Loop &)> IsInvariant) const {
  for (Loop *L = Loops.getLoopFor(At->getParent());
       L && isTogether(L->getLoopPreheader()) && IsInvariant(*L);
       L = L->getParentLoop())
    At = L->getLoopPreheader()->getTerminator();
  return At;
}
