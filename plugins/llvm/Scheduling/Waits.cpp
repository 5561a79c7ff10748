//===- Waits.cpp - Where lanes wait for each other ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Scheduling/Waits.h"
#include "Abi/Passes.h"
#include "Scheduling/Variance.h"
#include "warpwave/Conversion/PTXToROCDL.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/PostDominators.h"
#include "llvm/Analysis/ScalarEvolution.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;
using namespace warpwave;

std::optional<Rendezvous> Rendezvous::get(const Instruction &I) {
  auto *Call = dyn_cast<CallBase>(&I);
  Function *Callee = Call ? Call->getCalledFunction() : nullptr;
  if (!Callee)
    return std::nullopt;
  StringRef Whom =
      Callee->getFnAttribute(mlir::ptx::names::waitsFor).getValueAsString();
  if (Whom.empty() || Whom == "nobody")
    return std::nullopt;
  if (unsigned Index; !Whom.getAsInteger(10, Index))
    return Rendezvous{false, Index};
  return Rendezvous{Whom == "block"};
}

bool warpwave::isPoll(const Instruction &I) {
  if (I.hasMetadata(LibraryAccess))
    return false;
  if (auto *Load = dyn_cast<LoadInst>(&I))
    return !Load->isSimple() &&
           !isa<AllocaInst>(getUnderlyingObject(Load->getPointerOperand()));
  return isa<AtomicRMWInst, AtomicCmpXchgInst>(I);
}

static const Value *getAddress(const Instruction &I) {
  return isa<AtomicRMWInst, AtomicCmpXchgInst>(I)
             ? I.getOperand(0)
             : getLoadStorePointerOperand(&I);
}

/// Whether the addresses are the same column of rows that are at least a wave
/// wide, as when each thread waits for its like in another block.
static bool areRowsApart(const Instruction &Write, const Instruction &Poll,
                         ScalarEvolution &Evolution) {
  if (!isa<LoadInst>(Poll))
    return false;
  auto GetOffset = [&](const Instruction &I) {
    // Only low bits matter, and without the high ones extensions cancel.
    const SCEV *Address = Evolution.getSCEV(
        const_cast<Value *>(getAddress(I)->stripPointerCasts()));
    return Evolution.getTruncateOrNoop(Evolution.removePointerBase(Address),
                                       Type::getInt32Ty(I.getContext()));
  };
  const SCEV *Distance =
      Evolution.getMinusSCEV(GetOffset(Write), GetOffset(Poll));
  unsigned RowBits = Log2_64_Ceil(
      2 * warpSize * Poll.getDataLayout().getTypeStoreSize(Poll.getType()));
  return !Distance->isZero() &&
         Evolution.getMinTrailingZeros(Distance) >= RowBits &&
         Evolution.getMinTrailingZeros(GetOffset(Poll)) < RowBits;
}

/// Whether `I` may be the write that `Poll` waits for.
static bool mayRelease(const Instruction &I, const Instruction &Poll,
                       ScalarEvolution &Evolution) {
  if (!getAddress(I) || isa<LoadInst>(I) || I.hasMetadata(LibraryAccess))
    return false;
  const Value *Written = getUnderlyingObject(getAddress(I));
  const Value *Polled = getUnderlyingObject(getAddress(Poll));
  if (Written == Polled)
    return !areRowsApart(I, Poll, Evolution);
  // Two variables, or a variable and a kernel's buffer, are taken to be apart.
  auto IsRoot = [](const Value *V) {
    return isa<GlobalVariable, AllocaInst, Argument>(V);
  };
  if (IsRoot(Written) && IsRoot(Polled) &&
      !(isa<Argument>(Written) && isa<Argument>(Polled)))
    return false;
  return I.isAtomic() || I.isVolatile() || !IsRoot(Written) || !IsRoot(Polled);
}

/// Unlike Loop::isLoopInvariant, sees through what has not been hoisted.
static bool isInvariant(const Value *V, const Loop &L, unsigned Depth = 0) {
  if (L.isLoopInvariant(V))
    return true;
  auto *I = cast<Instruction>(V);
  return Depth < 8 && !isa<PHINode>(I) && !isPoll(*I) &&
         !I->mayWriteToMemory() &&
         all_of(
             I->operands(),
             [&](const Value *Operand) {
               return isInvariant(Operand, L, Depth + 1);
             });
}

namespace {
using BlockSet = SetVector<BasicBlock *>;

class WaitFinder {
public:
  WaitFinder(Function &F, const warpwave::Target &Chip,
             FunctionAnalysisManager &AM)
      : F(F), Chip(Chip), Uniformity(AM.getResult<UniformityInfoAnalysis>(F)),
        Loops(AM.getResult<LoopAnalysis>(F)),
        PostDominators(AM.getResult<PostDominatorTreeAnalysis>(F)),
        Evolution(AM.getResult<ScalarEvolutionAnalysis>(F)),
        Variance(Uniformity, AM.getResult<DominatorTreeAnalysis>(F)) {}

  Waits run();

private:
  /// The sides of a divergent branch, up to the block where they join.
  struct Fork {
    BasicBlock *Branch, *Join;
    SmallVector<BlockSet, 2> Sides;
    bool SplitsWarp;
  };

  void findForks();
  bool mayMeet(CallBase &A, CallBase &B, bool SplitsWarp) const;
  void checkFork(const Fork &Split);
  SmallVector<Instruction *> findPolls(Loop &L, bool &IsVoted) const;
  void checkLoop(Loop &L);
  void addTrouble(BasicBlock *From, Instruction *Cause);

  Function &F;
  const warpwave::Target &Chip;
  UniformityInfo &Uniformity;
  LoopInfo &Loops;
  PostDominatorTree &PostDominators;
  ScalarEvolution &Evolution;
  WarpVariance Variance;
  std::vector<Fork> Forks;
  /// After these blocks, lanes no longer come together by themselves.
  SmallVector<BasicBlock *> Trouble;
  Waits Found;
};
} // namespace

/// The blocks that `Starts` lead to, as far as `Enter` lets the search go.
static BlockSet findReachable(ArrayRef<BasicBlock *> Starts,
                              function_ref<bool(BasicBlock *)> Enter) {
  BlockSet Reached;
  auto Visit = [&](BasicBlock *Block) {
    if (!Reached.contains(Block) && Enter(Block))
      Reached.insert(Block);
  };
  for_each(Starts, Visit);
  for (size_t Index = 0; Index < Reached.size(); ++Index)
    for_each(successors(Reached[Index]), Visit);
  return Reached;
}

static SmallVector<CallBase *> findMeetings(const BlockSet &Blocks) {
  SmallVector<CallBase *> Calls;
  for (BasicBlock *Block : Blocks)
    for (Instruction &I : *Block)
      if (Rendezvous::get(I))
        Calls.push_back(cast<CallBase>(&I));
  return Calls;
}

void WaitFinder::findForks() {
  for (BasicBlock &Block : F) {
    if (!Uniformity.hasDivergentTerminator(Block))
      continue;
    bool SplitsWarp = Variance.varies(Block.getTerminator());
    if (!SplitsWarp && !Chip.hasTwoWarpsPerWave())
      continue;
    Fork &Split = Forks.emplace_back(
        Fork{&Block,
             PostDominators.getNode(&Block)->getIDom()->getBlock(),
             {},
             SplitsWarp});
    for (BasicBlock *Side : BlockSet(from_range, successors(&Block)))
      Split.Sides.push_back(findReachable(
          Side, [&](BasicBlock *B) { return B != Split.Join && B != &Block; }));
  }
}

void WaitFinder::addTrouble(BasicBlock *From, Instruction *Cause) {
  Trouble.push_back(From);
  if (!Found.Cause)
    Found.Cause = Cause;
}

bool WaitFinder::mayMeet(CallBase &A, CallBase &B, bool SplitsWarp) const {
  if (A.getCalledOperand() != B.getCalledOperand())
    return false;
  Rendezvous Meeting = *Rendezvous::get(A);
  if (Meeting.IsBarrier)
    return true;
  // An operation without a mask must be the same instruction in all lanes.
  if (!SplitsWarp || !Meeting.MaskIndex)
    return false;
  // Lanes that meet pass the same mask.
  return A.getArgOperand(*Meeting.MaskIndex) ==
         B.getArgOperand(*Meeting.MaskIndex);
}

void WaitFinder::checkFork(const Fork &Split) {
  for (auto [Index, Side] : enumerate(Split.Sides)) {
    SmallVector<CallBase *> Here = findMeetings(Side);
    if (Here.empty())
      continue;
    for (const BlockSet &Other : drop_begin(Split.Sides, Index + 1))
      for (CallBase *B : findMeetings(Other))
        for (CallBase *A : Here)
          // The back end joins the sides before a block that both reach.
          if (!Other.contains(A->getParent()) &&
              !Side.contains(B->getParent()) &&
              mayMeet(*A, *B, Split.SplitsWarp))
            return addTrouble(Split.Branch, A);
  }
}

/// The reads of a fixed address that steer `L`. A compare-and-swap that retries
/// with a fresh value waits for nobody, and neither does a counter.
SmallVector<Instruction *> WaitFinder::findPolls(Loop &L, bool &IsVoted) const {
  using namespace PatternMatch;
  auto IsFixed = [&](const Value *V) { return isInvariant(V, L); };
  SmallVector<Instruction *> Polls;
  IsVoted = true;
  for (BasicBlock *Block : L.blocks()) {
    SetVector<Instruction *> Slice;
    Slice.insert(Block->getTerminator());
    SmallVector<Instruction *> Seen;
    bool Retries = false;
    for (size_t Index = 0; Index < Slice.size(); ++Index) {
      Instruction *I = Slice[Index];
      auto *Update = dyn_cast<AtomicRMWInst>(I);
      bool Counts = Update && !match(Update->getValOperand(), m_Zero()) &&
                    is_contained({AtomicRMWInst::Add, AtomicRMWInst::Sub,
                                  AtomicRMWInst::UIncWrap,
                                  AtomicRMWInst::UDecWrap, AtomicRMWInst::FAdd},
                                 Update->getOperation());
      if (auto *Swap = dyn_cast<AtomicCmpXchgInst>(I))
        Retries |= !IsFixed(Swap->getCompareOperand());
      if (isPoll(*I) && !Counts && IsFixed(getAddress(*I)))
        Seen.push_back(I);
      for (Value *Operand : I->operands())
        if (auto *Source = dyn_cast<Instruction>(Operand);
            Source && L.contains(Source))
          Slice.insert(Source);
    }
    if (Retries || Seen.empty())
      continue;
    IsVoted &= any_of(Slice, isWarpWideResult);
    append_range(Polls, Seen);
  }
  return Polls;
}

void WaitFinder::checkLoop(Loop &L) {
  bool IsVoted;
  SmallVector<Instruction *> Polls = findPolls(L, IsVoted);
  // A warp that votes on global memory is waiting for other blocks.
  auto IsInShared = [](Instruction *Poll) {
    return getUnderlyingObject(getAddress(*Poll))
               ->getType()
               ->getPointerAddressSpace() == AMDGPUAS::LOCAL_ADDRESS;
  };
  if (Polls.empty() || (IsVoted && none_of(Polls, IsInShared)))
    return;

  // Lanes idle on the other sides of each fork that leads into the loop, and at
  // its join. They matter if they may write before a barrier stops them anyway.
  bool Writes = false;
  auto Scan = [&](BasicBlock *Block) {
    for (Instruction &I : *Block) {
      if (std::optional<Rendezvous> Meeting = Rendezvous::get(I);
          Meeting && Meeting->IsBarrier)
        return false;
      Writes |= any_of(Polls, [&](Instruction *Poll) {
        return mayRelease(I, *Poll, Evolution);
      });
    }
    return true;
  };
  for (const Fork &Split : Forks) {
    auto Spins = [&](const BlockSet &Side) {
      return Side.contains(Polls.front()->getParent());
    };
    if (!L.contains(Split.Branch) && none_of(Split.Sides, Spins))
      continue;
    SmallVector<BasicBlock *> Idle;
    if (Split.Join && !L.contains(Split.Join))
      Idle.push_back(Split.Join);
    for (const BlockSet &Side : Split.Sides)
      if (!Side.empty() && !L.contains(Side.front()) &&
          (!Spins(Side) || count_if(Split.Sides, Spins) > 1))
        Idle.push_back(Side.front());
    Writes = false;
    findReachable(Idle, Scan);
    if (Writes)
      addTrouble(Split.Branch, Polls.front());
  }
}

Waits WaitFinder::run() {
  findForks();
  for (const Fork &Split : Forks)
    checkFork(Split);
  for (Loop *L : Loops.getLoopsInPreorder())
    checkLoop(*L);
  if (Trouble.empty())
    return {};

  // Lanes that yield can be overtaken, so every spin must yield.
  for (Loop *L : Loops.getLoopsInPreorder())
    if (bool IsVoted; !findPolls(*L, IsVoted).empty())
      for (BasicBlock *Latch : predecessors(L->getHeader()))
        if (L->contains(Latch)) {
          Found.Backedges.insert({Latch, L->getHeader()});
          Trouble.push_back(Latch);
        }
  Found.Calls =
      findMeetings(findReachable(Trouble, [](BasicBlock *) { return true; }));
  return std::move(Found);
}

Waits warpwave::findWaits(Function &F, const Target &Chip,
                          FunctionAnalysisManager &AM) {
  return WaitFinder(F, Chip, AM).run();
}
