//===- Shuffles.cpp - Reductions and scans as DPP -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// DPP moves a value within a row of 16 lanes as part of the instruction that
// uses it. shfl.up and shfl.down cross rows and leave some lanes their own
// value, but reductions and scans mostly throw those lanes' results away. This
// pass finds the lanes that count, and tells the lowering. Each of them does
// the same operations in the same order as before, except in a scan of
// integers.
//
//===----------------------------------------------------------------------===//

#include "Scheduling/Passes.h"
#include "Tuning/LaneFacts.h"
#include "Tuning/Passes.h"
#include "Tuning/Warps.h"
#include "warpwave/Conversion/PTXToROCDL.h"
#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/MDBuilder.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace warpwave;

/// Shuffles of one block and what is computed from them, in order.
using Chain = SmallSetVector<Instruction *, 16>;

/// How many instructions a chain keeps after its last shuffle.
static constexpr unsigned MaxTail = 8;
/// How many savings pay for a test of the block's shape.
static constexpr unsigned MinGainForTest = 3;

static void findChains(BasicBlock &Block, SmallVectorImpl<Chain> &Chains) {
  bool IsOpen = false;
  unsigned Tail = 0;
  auto Close = [&] {
    for (IsOpen = false; Tail > MaxTail; --Tail)
      Chains.back().pop_back();
    Tail = 0;
  };
  for (Instruction &I : Block) {
    if (FixedShuffle::get(&I)) {
      if (!std::exchange(IsOpen, true))
        Chains.emplace_back();
      Chains.back().insert(&I);
      Tail = 0;
    } else if (IsOpen && any_of(I.operands(), [&](Value *V) {
                 return Chains.back().contains(dyn_cast<Instruction>(V));
               })) {
      if (isLanewise(I))
        Tail += Chains.back().insert(&I);
      else
        Close();
    }
  }
  Close();
}

//===----------------------------------------------------------------------===//
// Scans of integers
//===----------------------------------------------------------------------===//

/// CUB writes a step as `@p add y, y, x` after a shuffle of x, and so uses y
/// even where the shuffle left x in it. This uses x there.
static void canonicalizeStep(SelectInst &Select, LaneFacts &Facts) {
  auto FindKept = [&](Value *V, bool Side) -> Value * {
    std::optional<FixedShuffle> Shuffle = FixedShuffle::getProducer(V);
    return Shuffle && !(Shuffle->getReaders() &
                        Facts.getLanesWhere(Select.getCondition(), Side))
               ? Shuffle->Call->getArgOperand(0)
               : nullptr;
  };
  for (bool Side : {true, false}) {
    Use &Own = Select.getOperandUse(Side ? 1 : 2);
    Use &Other = Select.getOperandUse(Side ? 2 : 1);
    if (Value *Kept = FindKept(Own, Side))
      Own = IRBuilder<>(&Select).CreateBitCast(Kept, Select.getType());

    // LLVM turns the step of an integer sum into y + (p ? x : 0).
    auto *Sum = dyn_cast_if_present<BinaryOperator>(
        Select.hasOneUse() ? Select.user_back() : nullptr);
    if (!Sum || !Sum->isCommutative())
      continue;
    Use &Shuffled = Sum->getOperandUse(Sum->getOperand(0) == &Select);
    if (FindKept(Shuffled, Side) == Other) {
      Select.moveBefore(Sum->getIterator());
      Shuffled.swap(Other);
    }
  }
}

namespace {
/// x + (lane % width >= distance ? shfl.up(x, distance) : 0), where other terms
/// may stand between the two.
struct ScanStep {
  FixedShuffle Shuffle;
  SelectInst *Term;
  Use *Own;
  /// The sum of all the terms.
  Instruction *Root;
};

struct Scan {
  CallInst *First;
  ScanStep Last;
};
} // namespace

/// The widest sum in `Links` that `U` is a term of, or null.
static Instruction *findRoot(Use &U, const Chain &Links) {
  auto *Sum = cast<Instruction>(U.getUser());
  bool Adds = Sum->getOpcode() == Instruction::Add ||
              (Sum->getOpcode() == Instruction::Sub && U.getOperandNo() == 0);
  if (!Adds || !Links.contains(Sum))
    return nullptr;
  Instruction *Wider =
      Sum->hasOneUse() ? findRoot(*Sum->use_begin(), Links) : nullptr;
  return Wider ? Wider : Sum;
}

static std::optional<ScanStep> matchStep(Instruction *I, const Chain &Links,
                                         LaneFacts &Facts) {
  auto *Term = dyn_cast<SelectInst>(I);
  if (!Term || !Term->hasOneUse())
    return std::nullopt;
  bool Side = match(Term->getFalseValue(), m_Zero());
  std::optional<FixedShuffle> Shuffle =
      FixedShuffle::getProducer(Term->getOperand(Side ? 1 : 2));
  if (!Shuffle || Shuffle->Mode != "up" || !Links.contains(Shuffle->Call) ||
      !match(Term->getOperand(Side ? 2 : 1), m_Zero()) ||
      Facts.getLanesWhere(Term->getCondition(), Side) !=
          Shuffle->getReaders() ||
      Facts.getLanesWhere(Term->getCondition(), !Side) & Shuffle->getReaders())
    return std::nullopt;
  Instruction *Root = findRoot(*Term->use_begin(), Links);
  auto *Data = Shuffle->Call->getArgOperand(0);
  if (!Root || isa<Constant>(Data))
    return std::nullopt;
  for (Use &Own : Data->uses())
    if (findRoot(Own, Links) == Root)
      return ScanStep{*Shuffle, Term, &Own, Root};
  return std::nullopt;
}

/// Finds steps of distances 1, 2, 4 and so on over 16 or 32 lanes.
static SmallVector<Scan> findScans(const Chain &Links, LaneFacts &Facts) {
  SmallVector<Scan> Found;
  DenseMap<Value *, Scan> ByResult;
  for (Instruction *I : Links) {
    std::optional<ScanStep> Step = matchStep(I, Links, Facts);
    if (!Step)
      continue;
    auto [Call, Mode, Distance, Control] = Step->Shuffle;
    Scan Longer = {Call, *Step};
    if (Distance != 1) {
      auto Shorter = ByResult.find(Call->getArgOperand(0));
      if (Shorter == ByResult.end() ||
          Shorter->second.Last.Shuffle.Operand * 2 != Distance ||
          Shorter->second.Last.Shuffle.Control != Control)
        continue;
      Longer.First = Shorter->second.First;
    }
    if (Distance >= 8 && Control == int(warpSize - 2 * Distance) << 8)
      Found.push_back(Longer);
    else if (Step->Own->getUser() == Step->Root &&
             Step->Term->user_back() == Step->Root)
      ByResult.try_emplace(Step->Root, Longer);
  }
  return Found;
}

/// Scans each row, and then adds the first row's total to the second.
static void rewriteScan(const Scan &Old, const warpwave::Target &Chip) {
  enum : unsigned { Identity = 0xe4, RowShr = 0x110, RowBroadcast15 = 0x142 };
  constexpr unsigned AllRows = 0xf, OddRows = 0xa;
  IRBuilder<> Builder(Old.First);
  Value *Sum = Old.First->getArgOperand(0), *Zero = Builder.getInt32(0);
  auto Add = [&](Value *From, unsigned Control, unsigned Rows) {
    Sum = Builder.CreateAdd(
        Sum, Builder.CreateIntrinsic(
                 Sum->getType(), Intrinsic::amdgcn_update_dpp,
                 {Zero, From, Builder.getInt32(Control), Builder.getInt32(Rows),
                  /*Banks=*/Builder.getInt32(0xf),
                  /*BoundControl=*/Builder.getInt1(Rows == AllRows)}));
  };
  for (unsigned Distance : {1, 2, 4, 8})
    Add(Sum, RowShr + Distance, AllRows);
  Value *Last = Builder.getInt32(-1u);
  if (Old.Last.Shuffle.Operand == 16 && Chip.hasPermlane16())
    Add(Builder.CreateIntrinsic(Sum->getType(), Intrinsic::amdgcn_permlanex16,
                                {PoisonValue::get(Sum->getType()), Sum, Last,
                                 Last, Builder.getFalse(), Builder.getTrue()}),
        Identity, OddRows);
  else if (Old.Last.Shuffle.Operand == 16)
    Add(Sum, RowBroadcast15, OddRows);

  // The partial sums change, and may now overflow.
  for (User *Part : {Old.Last.Own->getUser(), *Old.Last.Term->user_begin()})
    for (; Part != Old.Last.Root; Part = Part->user_back())
      cast<Instruction>(Part)->dropPoisonGeneratingFlags();
  Old.Last.Root->dropPoisonGeneratingFlags();
  Old.Last.Own->set(Sum);
  Old.Last.Term->replaceAllUsesWith(Zero);
}

//===----------------------------------------------------------------------===//
// The pass
//===----------------------------------------------------------------------===//

namespace {
/// What is to be done to a chain.
struct Plan {
  Plan(const Chain &Links, LaneFacts &Facts);
  void apply(const warpwave::Target &Chip) const;

  SmallVector<std::pair<CallInst *, LaneMask>> Wanted;
  /// The operands that selects take in all lanes that count.
  SmallVector<Use *> Choices;
  SmallVector<Scan> Scans;
  /// Counts the savings.
  unsigned Gain = 0;
  bool NeedsTest = false;
};
} // namespace

/// What a shuffle for `Lanes` alone is spared: the choice of a lane's own
/// value, and the way to another row.
static unsigned countSavings(const FixedShuffle &Shuffle, LaneMask Lanes) {
  constexpr LaneMask Row = 0xffff;
  LaneMask Keepers = ~Shuffle.getReaders();
  bool Crosses = (Shuffle.getSources(Lanes & Row) & ~Row) ||
                 (Shuffle.getSources(Lanes & ~Row) & Row);
  return Keepers ? !(Lanes & Keepers) + !Crosses : 0;
}

Plan::Plan(const Chain &Links, LaneFacts &Facts)
    : Scans(findScans(Links, Facts)), Gain(Scans.size() * MinGainForTest) {
  for (Instruction *I : reverse(Links)) {
    LaneMask Lanes = Facts.getWantedLanes(I);
    if (Lanes == AllLanes)
      continue;
    std::optional<FixedShuffle> Shuffle = FixedShuffle::get(I);
    // A broadcast is at its best as it is.
    if (Shuffle && Shuffle->Mode != "idx") {
      Wanted.push_back({Shuffle->Call, Lanes});
      Gain += countSavings(*Shuffle, Lanes);
    }
    // The term of a scan's last step is about to become zero.
    if (isa<SelectInst>(I) &&
        none_of(Scans, [&](const Scan &S) { return S.Last.Term == I; }))
      for (bool Side : {true, false})
        if (!(Lanes & Facts.getLanesWhere(I->getOperand(0), !Side)))
          Choices.push_back(&I->getOperandUse(Side ? 1 : 2));
  }
}

void Plan::apply(const warpwave::Target &Chip) const {
  for (const Scan &Old : Scans)
    rewriteScan(Old, Chip);
  for (auto [Call, Lanes] : Wanted)
    Call->addFnAttr(Attribute::get(
        Call->getContext(), mlir::ptx::names::wantedLanes, utohexstr(Lanes)));
  for (Use *Choice : Choices)
    Choice->getUser()->replaceAllUsesWith(*Choice);
}

/// Has a block whose rows do not fill warps compute `Links` again. That costs
/// the others less than a choice between two versions would.
static void repeatForOddBlocks(const Chain &Links) {
  BasicBlock *Head = Links.back()->getParent();
  IRBuilder<> Builder(Links.back()->getNextNode());
  Value *IsOdd = Builder.CreateIsNotNull(
      Builder.CreateAnd(createBlockWidth(Builder), warpSize - 1));
  Instruction *End = SplitBlockAndInsertIfThen(
      IsOdd, Builder.GetInsertPoint(), /*Unreachable=*/false,
      MDBuilder(Head->getContext()).createUnlikelyBranchWeights());
  BasicBlock *Again = End->getParent(), *Tail = End->getSuccessor(0);

  ValueToValueMapTy Copies;
  for (Instruction *I : Links) {
    Instruction *Copy = I->clone();
    Copy->insertBefore(End->getIterator());
    RemapInstruction(Copy, Copies,
                     RF_NoModuleLevelChanges | RF_IgnoreMissingLocals);
    Copies[I] = Copy;
    auto IsLater = [&](Use &U) {
      return !Links.contains(cast<Instruction>(U.getUser()));
    };
    if (none_of(I->uses(), IsLater))
      continue;
    PHINode *Phi = PHINode::Create(I->getType(), 2, "", Tail->begin());
    I->replaceUsesWithIf(Phi, IsLater);
    Phi->addIncoming(I, Head);
    Phi->addIncoming(Copy, Again);
  }
}

PreservedAnalyses ShufflesAsDPPPass::run(Function &F,
                                         FunctionAnalysisManager &AM) {
  if (schedulesThreads(F) || none_of(instructions(F), [](Instruction &I) {
        return FixedShuffle::get(&I).has_value();
      }))
    return PreservedAnalyses::all();
  std::optional<warpwave::Target> Chip = findChip(F);
  if (!Chip)
    return PreservedAnalyses::all();

  auto &Dominators = AM.getResult<DominatorTreeAnalysis>(F);
  LaneFacts Certain(*Chip, Dominators,
                    isThreadXAligned(F, warpSize) ? ThreadX::CountsLanes
                                                  : ThreadX::Unrelated);
  LaneFacts Likely(*Chip, Dominators, ThreadX::FillsWarps);
  for (Instruction &I : make_early_inc_range(instructions(F)))
    if (auto *Select = dyn_cast<SelectInst>(&I))
      canonicalizeStep(*Select, Certain);
  SmallVector<Chain, 0> Chains;
  for (BasicBlock *Block : depth_first(&F))
    findChains(*Block, Chains);

  SmallVector<Plan, 0> Plans;
  for (const Chain &Links : Chains) {
    Plans.emplace_back(Links, Certain);
    if (getBlockShape(F))
      continue;
    if (Plan Bold(Links, Likely);
        Bold.Gain >= Plans.back().Gain + MinGainForTest) {
      Bold.NeedsTest = true;
      Plans.back() = std::move(Bold);
    }
  }

  auto &Remarks = AM.getResult<OptimizationRemarkEmitterAnalysis>(F);
  for (auto [Links, Chosen] : zip_equal(Chains, Plans)) {
    if (Chosen.Gain)
      Remarks.emit([&] {
        return OptimizationRemark(Name, "Shuffles", Links.front())
               << (Chosen.Scans.empty()
                       ? "the shuffles serve only the lanes whose results are "
                         "used"
                       : "the scan adds within rows of lanes, by DPP")
               << (Chosen.NeedsTest ? ", if blockDim.x is a multiple of 32"
                                    : "");
      });
    if (Chosen.NeedsTest)
      repeatForOddBlocks(Links);
    Chosen.apply(*Chip);
  }
  eraseUnusedCollectives(F, "shfl.");
  return PreservedAnalyses::none();
}
