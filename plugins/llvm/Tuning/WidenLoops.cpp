//===- WidenLoops.cpp - 128-bit accesses for loops over arrays ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A thread that walks through an array spends most of a round on its address,
// its wait and the loop's lane mask. This pass puts a wide loop in front:
//
//   if (rounds >= N && the arrays do not overlap)
//     do { N rounds' loads; N rounds' work; N rounds' stores } while (N left)
//   the rounds that remain, in the old loop
//
// The work keeps its order, so sums keep their bits, and no byte is touched
// that the old loop would not touch.
//
//===----------------------------------------------------------------------===//

#include "Tuning/Passes.h"
#include "Tuning/Streams.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"
#include "llvm/Transforms/Utils/LoopSimplify.h"
#include "llvm/Transforms/Utils/LoopUtils.h"
#include "llvm/Transforms/Utils/ScalarEvolutionExpander.h"
#include "llvm/Transforms/Utils/ValueMapper.h"

#include <deque>

using namespace llvm;
using namespace warpwave;

/// Limits on a wide round: its rounds, the bytes that it holds in registers and
/// its instructions.
static constexpr unsigned MaxFactor = 8, MaxBytes = 48, MaxSize = 256;
static constexpr unsigned MaxOverlapChecks = 4;

namespace {
class Widener {
public:
  Widener(Loop &L, LoopStreams Found, unsigned Factor, ScalarEvolution &SE)
      : L(L), Found(std::move(Found)), Factor(Factor), SE(SE),
        Preheader(L.getLoopPreheader()), Body(L.getHeader()),
        Exit(L.getExitBlock()), Builder(Preheader->getTerminator()) {}

  /// Computes in the preheader all that takes an analysis.
  void prepare();
  /// Changes the control flow, and keeps no analysis up to date.
  void widen();

private:
  Value *areApart(unsigned First, unsigned Second);
  Value *getNext(PHINode &Phi, ValueToValueMapTy &Map) const;
  SmallVector<Stream> emitRounds(ValueToValueMapTy &Map);
  void emitRound(ValueToValueMapTy &Map);
  void finishInOldLoop(BasicBlock *Wide, BasicBlock *After,
                       ValueToValueMapTy &Map);

  Loop &L;
  LoopStreams Found;
  unsigned Factor;
  ScalarEvolution &SE;
  BasicBlock *Preheader, *Body, *Exit;
  IRBuilder<> Builder;

  SmallVector<Value *> Starts;
  /// One less than the number of rounds, which could overflow.
  Value *Repeats = nullptr;
  Value *IsWide = nullptr;
};
} // namespace

/// Whether no two accesses of one wide round can overlap.
Value *Widener::areApart(unsigned First, unsigned Second) {
  Type *Integer = SE.getEffectiveSCEVType(Starts[First]->getType());
  // A stream's accesses may begin up to an element before its start.
  uint64_t Reach = (Factor + 1) * Found.Streams[First].Stride;
  Value *Distance =
      Builder.CreateSub(Builder.CreatePtrToInt(Starts[First], Integer),
                        Builder.CreatePtrToInt(Starts[Second], Integer));
  return createAreApart(Builder, Distance, Reach);
}

void Widener::prepare() {
  SCEVExpander Expander(SE, "widen", /*PreserveLCSSA=*/false);
  auto Expand = [&](const SCEV *S) {
    return Expander.expandCodeFor(S, S->getType(), Builder.GetInsertPoint());
  };
  for (const Stream &S : Found.Streams)
    Starts.push_back(Expand(S.Start));
  Repeats = Expand(SE.getBackedgeTakenCount(&L));
  IsWide = Builder.CreateICmpUGE(
      Repeats, ConstantInt::get(Repeats->getType(), Factor - 1));
  for (auto [First, Second] : Found.MayOverlap)
    IsWide = Builder.CreateAnd(IsWide, areApart(First, Second));
}

/// The copy of what `Phi` takes from the old loop's body.
Value *Widener::getNext(PHINode &Phi, ValueToValueMapTy &Map) const {
  Value *Old = Phi.getIncomingValueForBlock(Body), *Copy = Map.lookup(Old);
  return Copy ? Copy : Old;
}

void Widener::emitRound(ValueToValueMapTy &Map) {
  for (Instruction &I : make_range(Body->getFirstNonPHIIt(),
                                   Body->getTerminator()->getIterator())) {
    Instruction *Copy = I.clone();
    Copy->insertInto(Builder.GetInsertBlock(), Builder.GetInsertPoint());
    RemapInstruction(Copy, Map,
                     RF_IgnoreMissingLocals | RF_NoModuleLevelChanges);
    Map[&I] = Copy;
  }
}

/// `Map` has the values of the old phis on entry, and those of the last round
/// on return. Returns the streams of the wide round.
SmallVector<Stream> Widener::emitRounds(ValueToValueMapTy &Map) {
  SmallVector<Stream> Copies(Found.Streams.size());
  for (unsigned Round : seq(Factor)) {
    if (Round != 0) {
      SmallVector<Value *> Next;
      for (PHINode &Phi : Body->phis())
        Next.push_back(getNext(Phi, Map));
      for (auto [Phi, V] : zip(Body->phis(), Next))
        Map[&Phi] = V;
    }
    emitRound(Map);
    for (auto [S, Copy] : zip(Found.Streams, Copies))
      for (auto [Access, Offset] : S.Accesses)
        Copy.Accesses.push_back(
            {cast<Instruction>(Map[Access]), Round * S.Stride + Offset});
  }
  return Copies;
}

/// `After` follows the wide loop, and skips the old one if no round is left.
void Widener::finishInOldLoop(BasicBlock *Wide, BasicBlock *After,
                              ValueToValueMapTy &Map) {
  Builder.SetInsertPoint(After);
  PHINode *HasRest = Builder.CreatePHI(Builder.getInt1Ty(), 2);
  for (PHINode &Phi : Body->phis()) {
    PHINode *Resume = Builder.CreatePHI(Phi.getType(), 2);
    int Entry = Phi.getBasicBlockIndex(Preheader);
    Resume->addIncoming(Phi.getIncomingValue(Entry), Preheader);
    Resume->addIncoming(getNext(Phi, Map), Wide);
    Phi.setIncomingValue(Entry, Resume);
    Phi.setIncomingBlock(Entry, After);
  }
  for (PHINode &Phi : Exit->phis()) {
    PHINode *Result = Builder.CreatePHI(Phi.getType(), 2);
    Result->addIncoming(PoisonValue::get(Phi.getType()), Preheader);
    Result->addIncoming(getNext(Phi, Map), Wide);
    Phi.addIncoming(Result, After);
  }
  Builder.CreateCondBr(HasRest, Body, Exit);

  Builder.SetInsertPoint(Wide->getTerminator());
  Value *Mask = ConstantInt::get(Repeats->getType(), Factor - 1);
  HasRest->addIncoming(Builder.getTrue(), Preheader);
  HasRest->addIncoming(
      Builder.CreateICmpNE(Builder.CreateAnd(Repeats, Mask), Mask), Wide);
}

/// Keeps LLVM's unroller and vectoriser, and a second run of this pass, away.
static MDNode *markAsFinal(LLVMContext &Context, MDNode *LoopID) {
  auto Name = [&](StringRef Text) { return MDString::get(Context, Text); };
  Metadata *One =
      ConstantAsMetadata::get(ConstantInt::get(Type::getInt32Ty(Context), 1));
  return makePostTransformationMetadata(
      Context, LoopID, {},
      {MDNode::get(Context, Name(IsWidened)),
       MDNode::get(Context, Name("llvm.loop.unroll.disable")),
       MDNode::get(Context, {Name("llvm.loop.isvectorized"), One})});
}

void Widener::widen() {
  LLVMContext &Context = Body->getContext();
  auto *Wide = BasicBlock::Create(Context, "wide", Body->getParent(), Body);
  auto *After =
      BasicBlock::Create(Context, "wide.end", Body->getParent(), Body);
  ReplaceInstWithInst(Preheader->getTerminator(),
                      BranchInst::Create(Wide, After, IsWide));

  Builder.SetInsertPoint(Wide);
  Builder.SetCurrentDebugLocation(Body->getTerminator()->getDebugLoc());
  auto StartAt = [&](Value *Start) {
    PHINode *Phi = Builder.CreatePHI(Start->getType(), 2);
    Phi->addIncoming(Start, Preheader);
    return Phi;
  };
  ValueToValueMapTy Map;
  SmallVector<PHINode *> Carried;
  for (PHINode &Phi : Body->phis())
    Map[&Phi] =
        Carried.emplace_back(StartAt(Phi.getIncomingValueForBlock(Preheader)));
  SmallVector<PHINode *> Pointers = map_to_vector(Starts, StartAt);
  PHINode *Left = StartAt(Repeats);

  SmallVector<Stream> Streams = emitRounds(Map);

  for (auto [Old, New] : zip(Body->phis(), Carried))
    New->addIncoming(getNext(Old, Map), Wide);
  for (auto [S, Pointer] : zip(Found.Streams, Pointers))
    Pointer->addIncoming(Builder.CreateConstGEP1_64(Builder.getInt8Ty(),
                                                    Pointer, Factor * S.Stride),
                         Wide);
  auto Count = [&](unsigned Value) {
    return ConstantInt::get(Left->getType(), Value);
  };
  Left->addIncoming(Builder.CreateSub(Left, Count(Factor)), Wide);
  Instruction *Latch = Builder.CreateCondBr(
      Builder.CreateICmpUGE(Left, Count(2 * Factor - 1)), Wide, After);

  for (Instruction *Branch : {Latch, Body->getTerminator()})
    Branch->setMetadata(LLVMContext::MD_loop,
                        markAsFinal(Context, Body->getTerminator()->getMetadata(
                                                 LLVMContext::MD_loop)));
  finishInOldLoop(Wide, After, Map);
  gatherAccesses(*Wide, Streams, to_vector_of<Value *>(Pointers));
  SimplifyInstructionsInBlock(Wide);
}

/// LLVM's unroller serves loops of known length, and pragmas decide for theirs.
static bool isCandidate(Loop &L, ScalarEvolution &SE) {
  if (!L.isLoopSimplifyForm() || !L.getExitBlock())
    return false;
  const SCEV *Repeats = SE.getBackedgeTakenCount(&L);
  unsigned Most = SE.getSmallConstantMaxTripCount(&L);
  return !isa<SCEVCouldNotCompute, SCEVConstant>(Repeats) &&
         (Most == 0 || Most >= 2 * MaxFactor);
}

/// The number of rounds that make a wide one, or less than 2.
static unsigned chooseFactor(const Loop &L, const LoopStreams &Found,
                             ScalarEvolution &SE) {
  SCEVExpander Expander(SE, "widen");
  auto CanExpand = [&](const SCEV *S) {
    return Expander.isSafeToExpandAt(S, L.getLoopPreheader()->getTerminator());
  };
  if (Found.Streams.empty() || Found.MayOverlap.size() > MaxOverlapChecks ||
      !CanExpand(SE.getBackedgeTakenCount(&L)))
    return 0;
  unsigned Bytes = 0;
  for (const Stream &S : Found.Streams) {
    if (!CanExpand(S.Start))
      return 0;
    // Each value takes a whole register.
    Bytes += alignTo(S.Stride, 4);
  }
  return bit_floor(
      std::min<unsigned>({MaxFactor, MaxBytes / Bytes,
                          unsigned(MaxSize / L.getHeader()->size())}));
}

PreservedAnalyses WidenLoopsPass::run(Function &F,
                                      FunctionAnalysisManager &AM) {
  auto &Loops = AM.getResult<LoopAnalysis>(F);
  SmallVector<Loop *> Simple = Loops.getLoopsInPreorder();
  erase_if(Simple, [](Loop *L) {
    return L->getNumBlocks() != 1 ||
           hasUnrollTransformation(L) != TM_Unspecified ||
           !all_of(*L->getHeader(), ignoresOtherThreads);
  });
  if (Simple.empty())
    return PreservedAnalyses::all();

  auto &SE = AM.getResult<ScalarEvolutionAnalysis>(F);
  auto &Dominators = AM.getResult<DominatorTreeAnalysis>(F);
  for (Loop *L : Simple)
    simplifyLoop(L, &Dominators, &Loops, &SE, nullptr, nullptr,
                 /*PreserveLCSSA=*/false);

  std::deque<Widener> Chosen;
  SmallVector<Loop *> ChosenLoops;
  for (Loop *L : Simple) {
    if (!isCandidate(*L, SE))
      continue;
    std::optional<LoopStreams> Found =
        findStreams(*L, SE, AM.getResult<AAManager>(F));
    unsigned Factor = Found ? chooseFactor(*L, *Found, SE) : 0;
    if (Factor < 2)
      continue;
    AM.getResult<OptimizationRemarkEmitterAnalysis>(F).emit([&] {
      return OptimizationRemark(Name, "Widened", L->getStartLoc(),
                                L->getHeader())
             << "the loop accesses " << ore::NV("Factor", Factor)
             << " adjacent elements at a time"
             << (Found->MayOverlap.empty()
                     ? ""
                     : ", where its arrays do not overlap");
    });
    Chosen.emplace_back(*L, std::move(*Found), Factor, SE).prepare();
    ChosenLoops.push_back(L);
  }
  // One loop's preparation may use another's results.
  for (Loop *L : ChosenLoops)
    formLCSSA(*L, Dominators, &Loops, &SE);
  for (Widener &W : Chosen)
    W.widen();
  return PreservedAnalyses::none();
}
