//===- KeepFragments.cpp - Fragments in AMD's layout ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Alone, an mma shuffles its operands into the layout of AMD's matrix unit and
// its result back. This pass asks for each operand in that layout, and follows
// the question up through phis and arithmetic, until another product or a load
// can answer it. Only what is left is shuffled, and outside loops if it can be.
//
//===----------------------------------------------------------------------===//

#include "Scheduling/Passes.h"
#include "Tuning/Fragments/Reloader.h"
#include "Tuning/Fragments/Tiles.h"
#include "Tuning/Passes.h"
#include "Tuning/Warps.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/NoFolder.h"
#include "llvm/Transforms/Scalar/EarlyCSE.h"
#include "llvm/Transforms/Utils/LoopSimplify.h"
#include <set>

using namespace llvm;
using namespace warpwave;

/// A and B take up to four times the registers in the native layout. Those that
/// one block leaves to others may grow by so many in all.
static constexpr unsigned MaxGrowth = 64;

namespace {
/// An operand of a tile, as PTX has it.
struct Fragment {
  /// The same operand, made of each word's `GetPart`.
  Fragment map(function_ref<Word(Word)> GetPart) const {
    return {Of, Layouts, map_to_vector<8>(Given, GetPart)};
  }
  Fragment getIncoming(BasicBlock *From) const {
    return map([&](Word W) {
      return getWord(cast<PHINode>(W.Source)->getIncomingValueForBlock(From),
                     W.Index);
    });
  }
  Fragment getOperand(unsigned Index) const {
    return map([&](Word W) {
      return getWord(cast<User>(W.Source)->getOperand(Index), W.Index);
    });
  }
  bool operator<(const Fragment &Other) const {
    return std::tie(Of, Given, Layouts.Given.registers) <
           std::tie(Other.Of, Other.Given, Other.Layouts.Given.registers);
  }

  Role Of;
  OperandLayouts Layouts;
  Words Given;
};

class Rewriter {
public:
  Rewriter(Function &F, const warpwave::Target &Chip, const WholeWaves &Waves,
           FunctionAnalysisManager &AM);

  void rewrite(ArrayRef<Tile> Tiles);

  /// How many operands are still shuffled inside a loop.
  unsigned ShuffledInLoops = 0;

private:
  Values getNative(const Fragment &Wanted, Instruction *At);
  BasicBlock *getJoin(const Fragment &Wanted) const;
  bool canFollowPhis(const Fragment &Wanted, std::set<Fragment> &Seen) const;
  Values createPhis(const Fragment &Wanted, BasicBlock &Join);
  Values repeatArithmetic(const Fragment &Wanted, Instruction *At);
  bool reserveRegisters(const Fragment &Wanted, Instruction *At);
  Values shuffle(const Fragment &Wanted, Instruction *At);
  void multiply(const Tile &Product);
  void fillPhis();
  void replaceSums();

  const warpwave::Target &Chip;
  const WholeWaves &Waves;
  const DominatorTree &Dominators;
  const LoopInfo &Loops;
  Reloader Loads;
  bool UsesLdMatrix;

  std::multimap<Fragment, Values> Known;
  DenseMap<BasicBlock *, unsigned> Growth;
  SmallVector<std::pair<Fragment, SmallVector<PHINode *, 2>>, 0> EmptyPhis;
  /// The products and phis that the native sums replace.
  SmallVector<std::pair<Fragment, Values>, 0> Sums;
};
} // namespace

Rewriter::Rewriter(Function &F, const warpwave::Target &Chip,
                   const WholeWaves &Waves, FunctionAnalysisManager &AM)
    : Chip(Chip), Waves(Waves),
      Dominators(AM.getResult<DominatorTreeAnalysis>(F)),
      Loops(AM.getResult<LoopAnalysis>(F)), Loads(F, Chip, Waves, AM),
      UsesLdMatrix(any_of(instructions(F), [](Instruction &I) {
        return getCollectiveOpcode(&I).starts_with("ldmatrix.");
      })) {}

//===----------------------------------------------------------------------===//
// Phis
//===----------------------------------------------------------------------===//

/// The block whose phis make up `Wanted`, if a wave reaches it in one piece.
BasicBlock *Rewriter::getJoin(const Fragment &Wanted) const {
  auto GetBlock = [](Word W) {
    auto *Phi = dyn_cast<PHINode>(W.Source);
    return Phi ? Phi->getParent() : nullptr;
  };
  auto IsTogether = [&](BasicBlock *Block) { return Waves.isTogether(Block); };
  BasicBlock *Join = GetBlock(Wanted.Given.front());
  return all_equal(map_range(Wanted.Given, GetBlock)) && IsTogether(Join) &&
                 all_of(predecessors(Join), IsTogether)
             ? Join
             : nullptr;
}

/// A wave that lacks lanes would lose its sums on the way there and back,
/// unless they are zero, which is what a missing lane gives.
bool Rewriter::canFollowPhis(const Fragment &Wanted,
                             std::set<Fragment> &Seen) const {
  auto IsZero = [](Word W) {
    return isa<Constant>(W.Source) && cast<Constant>(W.Source)->isNullValue();
  };
  BasicBlock *Join = getJoin(Wanted);
  return Join && (!Seen.insert(Wanted).second ||
                  all_of(predecessors(Join), [&](BasicBlock *From) {
                    Fragment Incoming = Wanted.getIncoming(From);
                    return Waves.isComplete(From) ||
                           all_of(Incoming.Given, IsZero) ||
                           canFollowPhis(Incoming, Seen);
                  }));
}

/// One phi for each instruction's operand, so that its registers stay adjacent.
Values Rewriter::createPhis(const Fragment &Wanted, BasicBlock &Join) {
  IRBuilder<> Builder(&Join, Join.getFirstInsertionPt());
  unsigned Warps = Chip.getWaveSize() / warpSize;
  Type *Ty = FixedVectorType::get(
      Builder.getInt32Ty(), Wanted.Layouts.Native.getRegisterCount() / Warps);
  SmallVector<PHINode *, 2> Phis;
  Values Registers;
  while (Phis.size() < Warps) {
    Phis.push_back(PHINode::Create(Ty, pred_size(&Join), "", Join.begin()));
    for (BasicBlock *From : predecessors(&Join))
      Phis.back()->addIncoming(PoisonValue::get(Ty), From);
    Registers.append(splitIntoWords(Builder, Phis.back()));
  }
  EmptyPhis.push_back({Wanted, Phis});
  Known.insert({Wanted, Registers});
  if (Wanted.Of == Role::Sums)
    Sums.push_back({Wanted, Registers});
  return Registers;
}

void Rewriter::fillPhis() {
  while (!EmptyPhis.empty()) {
    auto [Wanted, Phis] = EmptyPhis.pop_back_val();
    for (BasicBlock *From : predecessors(Phis.front()->getParent())) {
      Values Incoming =
          getNative(Wanted.getIncoming(From), From->getTerminator());
      IRBuilder<> Builder(From->getTerminator());
      for (auto [Index, Phi] : enumerate(Phis)) {
        Type *Ty = Phi->getType();
        ArrayRef Part = ArrayRef(Incoming).drop_front(Index * countWords(Ty));
        Phi->setIncomingValueForBlock(From, joinWords(Builder, Part, Ty));
      }
    }
  }
}

//===----------------------------------------------------------------------===//
// Operands
//===----------------------------------------------------------------------===//

/// Redoes in the native layout what is done to each of the sums alike, as when
/// attention rescales its rows. Gives no words for anything else.
Values Rewriter::repeatArithmetic(const Fragment &Wanted, Instruction *At) {
  auto *Model = dyn_cast<BinaryOperator>(Wanted.Given.front().Source);
  if (!Model || Model->isIntDivRem() || countWords(Model->getType()) != 1 ||
      !all_of(Wanted.Given, [&](Word W) {
        auto *I = dyn_cast<Instruction>(W.Source);
        return I && I->isSameOperationAs(Model);
      }))
    return {};
  Fragment Left = Wanted.getOperand(0), Right = Wanted.getOperand(1);
  auto IsNative = [&](const Fragment &Operand) {
    return Known.contains(Operand) || getJoin(Operand);
  };
  if (!IsNative(Left) && !IsNative(Right))
    return {};

  Values Lefts = getNative(Left, At), Rights = getNative(Right, At), Results;
  IRBuilder<NoFolder> Builder(At);
  for (auto [X, Y] : zip_equal(Lefts, Rights)) {
    Value *Result = Builder.CreateBinOp(
        Model->getOpcode(), Builder.CreateBitCast(X, Model->getType()),
        Builder.CreateBitCast(Y, Model->getType()));
    Results.push_back(Builder.CreateBitCast(Result, Builder.getInt32Ty()));
  }
  return Results;
}

/// Whether the native words may stay in registers from the fragment's own block
/// on until `At`.
bool Rewriter::reserveRegisters(const Fragment &Wanted, Instruction *At) {
  auto *Source = dyn_cast<Instruction>(Wanted.Given.front().Source);
  if (!Source || Source->getParent() == At->getParent())
    return true;
  unsigned More =
      Wanted.Layouts.Native.getRegisterCount() - Wanted.Given.size();
  return !More || (Growth[Source->getParent()] += More) <= MaxGrowth;
}

Values Rewriter::shuffle(const Fragment &Wanted, Instruction *At) {
  IRBuilder<> Builder(At);
  Values Registers =
      WaveConverter(Builder, Chip)
          .convert(
              map_to_vector<4>(Wanted.Given,
                               [&](Word W) { return readWord(Builder, W); }),
              Wanted.Layouts.Given, Wanted.Layouts.Native);
  ShuffledInLoops += Loops.getLoopFor(At->getParent()) &&
                     !all_of(Registers, IsaPred<Constant>);
  return Registers;
}

Values Rewriter::getNative(const Fragment &Wanted, Instruction *At) {
  for (auto &[Key, Made] : make_range(Known.equal_range(Wanted)))
    if (all_of(Made, [&](Value *V) { return Dominators.dominates(V, At); }))
      return Made;
  if (std::set<Fragment> Seen; canFollowPhis(Wanted, Seen))
    return createPhis(Wanted, *getJoin(Wanted));
  if (!reserveRegisters(Wanted, At))
    return shuffle(Wanted, At);

  At = Waves.hoist(At, Loops, [&](const Loop &L) {
    return all_of(Wanted.Given,
                  [&](Word W) { return L.isLoopInvariant(W.Source); });
  });
  Values Registers = Wanted.Of == Role::Sums
                         ? repeatArithmetic(Wanted, At)
                         : Loads.reload(Wanted.Given, Wanted.Layouts);
  if (Registers.empty())
    Registers = shuffle(Wanted, At);
  Known.insert({Wanted, Registers});
  return Registers;
}

//===----------------------------------------------------------------------===//
// Products
//===----------------------------------------------------------------------===//

void Rewriter::multiply(const Tile &Product) {
  auto Describe = [&](Role Of, Words Given) -> Fragment {
    return {Of, Product.Unit.getLayouts(Of, UsesLdMatrix), std::move(Given)};
  };
  SmallVector<Values, 3> Operands;
  for (Role Of : {Role::A, Role::B, Role::Sums})
    Operands.push_back(
        getNative(Describe(Of, Product.getOperand(Of)), Product.First));
  IRBuilder<> Builder(Product.First);
  Values Registers =
      Product.Unit.multiply(Builder, Operands[0], Operands[1], Operands[2]);
  Sums.push_back({Describe(Role::Sums, Product.getResult()), Registers});
  Known.insert(Sums.back());
}

/// Converts all native sums back. Most of that turns out to be unused.
void Rewriter::replaceSums() {
  SmallSetVector<Instruction *, 32> Replaced;
  for (auto &[Old, New] : Sums) {
    IRBuilder<> Builder(cast<Instruction>(New.back())->getNextNode());
    Values Restored = WaveConverter(Builder, Chip)
                          .convert(New, Old.Layouts.Native, Old.Layouts.Given);
    for (Value *Source :
         map_range(Old.Given, [](Word W) { return W.Source; })) {
      Values Parts;
      for (unsigned Index : seq(countWords(Source->getType())))
        if (auto *Found = find(Old.Given, Word{Source, Index});
            Found != Old.Given.end())
          Parts.push_back(Restored[Found - Old.Given.begin()]);
      // A phi that holds more than this fragment has to stay.
      if (Parts.size() == countWords(Source->getType()) &&
          Replaced.insert(cast<Instruction>(Source)))
        Source->replaceAllUsesWith(
            joinWords(Builder, Parts, Source->getType()));
    }
  }
  for (Instruction *Old : Replaced)
    Old->eraseFromParent();
}

void Rewriter::rewrite(ArrayRef<Tile> Tiles) {
  for (const Tile &Product : Tiles)
    multiply(Product);
  fillPhis();
  replaceSums();
}

/// Moves what only the code after `L` needs to its exit. LLVM would not move a
/// shuffle, as it cannot know that the same lanes run there.
static void sinkToExit(Loop &L, const WholeWaves &Waves,
                       const DominatorTree &Dominators) {
  BasicBlock *Exit = L.getExitBlock();
  if (!Waves.isTogether(Exit) || !Waves.isTogether(L.getHeader()))
    return;
  FoldSingleEntryPHINodes(Exit);
  auto CanSink = [&](Instruction &I) {
    auto *Call = dyn_cast<CallInst>(&I);
    return (Call
                ? Call->getIntrinsicID() == Intrinsic::amdgcn_ds_bpermute
                : isSafeToSpeculativelyExecute(&I) && !I.mayReadFromMemory()) &&
           all_of(I.uses(), [&](Use &U) {
             auto *User = cast<Instruction>(U.getUser());
             auto *Phi = dyn_cast<PHINode>(User);
             return !L.contains(Phi ? Phi->getIncomingBlock(U)
                                    : User->getParent());
           });
  };
  for (DomTreeNode *Node = Dominators.getNode(Exit)->getIDom();
       L.contains(Node->getBlock()); Node = Node->getIDom())
    for (Instruction &I : make_early_inc_range(reverse(*Node->getBlock())))
      if (CanSink(I))
        I.moveBefore(Exit->getFirstInsertionPt());
}

PreservedAnalyses KeepFragmentsPass::run(Function &F,
                                         FunctionAnalysisManager &AM) {
  if (schedulesThreads(F) || none_of(instructions(F), [](Instruction &I) {
        return getCollectiveOpcode(&I).starts_with("mma.");
      }))
    return PreservedAnalyses::all();
  std::optional<warpwave::Target> Chip = findChip(F);
  if (!Chip)
    return PreservedAnalyses::all();

  EliminateUnreachableBlocks(F);
  AM.invalidate(F, PreservedAnalyses::none());
  AM.invalidate(F, LoopSimplifyPass().run(F, AM));
  WholeWaves Waves(F, *Chip, AM);
  SmallVector<Tile> Tiles;
  for (BasicBlock *Block : ReversePostOrderTraversal(&F))
    if (Waves.isTogether(Block))
      Tiles.append(formTiles(*Block, *Chip));
  if (Tiles.empty())
    return PreservedAnalyses::none();

  OptimizationRemark Remark(Name, "Fragments", Tiles.front().First);
  {
    // Its expander watches values that are about to be erased.
    Rewriter Fragments(F, *Chip, Waves, AM);
    Fragments.rewrite(Tiles);
    Remark << "kept the fragments of " << utostr(Tiles.size())
           << (Tiles.size() == 1 ? " tile" : " tiles")
           << " in AMD's layout; loops still shuffle "
           << utostr(Fragments.ShuffledInLoops) << " of their operands";
  }
  AM.getResult<OptimizationRemarkEmitterAnalysis>(F).emit(Remark);
  eraseUnusedCollectives(F, "ldmatrix.");
  auto Loops = AM.getResult<LoopAnalysis>(F).getLoopsInPreorder();
  for (Loop *L : reverse(Loops))
    sinkToExit(*L, Waves, AM.getResult<DominatorTreeAnalysis>(F));

  AM.invalidate(F, PreservedAnalyses::none());
  EarlyCSEPass().run(F, AM);
  return PreservedAnalyses::none();
}
