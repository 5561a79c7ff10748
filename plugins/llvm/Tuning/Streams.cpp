//===- Streams.cpp - The arrays that a loop walks through -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Tuning/Streams.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace warpwave;

namespace {
/// ScalarEvolution often cannot see through the sign extension of an `int`
/// index. Here the address is known to be used, so no `nsw` operation on the
/// way to it overflows, and the extension can move to the operands.
class AddressEvaluator {
public:
  AddressEvaluator(const Loop *L, ScalarEvolution &SE, Type *Pointer)
      : L(L), SE(SE), Wide(SE.getEffectiveSCEVType(Pointer)) {}

  const SCEV *getAddress(Value *Pointer);

private:
  const SCEV *getSigned(Value *V, unsigned Depth = 0);
  const SCEV *extendOperands(Value *V, unsigned Depth);

  const Loop *L;
  ScalarEvolution &SE;
  Type *Wide;
};
} // namespace

const SCEV *AddressEvaluator::getSigned(Value *V, unsigned Depth) {
  const SCEV *Plain = SE.getTruncateOrSignExtend(SE.getSCEV(V), Wide);
  if (Depth == 8 || (L && L->isLoopInvariant(V)))
    return Plain;
  const SCEV *Spread = extendOperands(V, Depth);
  bool IsBetter =
      Spread && (isa<SCEVAddRecExpr>(Spread) || !isa<SCEVAddRecExpr>(Plain));
  return IsBetter ? Spread : Plain;
}

/// Null if `V` may have overflowed.
const SCEV *AddressEvaluator::extendOperands(Value *V, unsigned Depth) {
  auto Get = [&](Value *Operand) { return getSigned(Operand, Depth + 1); };
  Value *A, *B;
  uint64_t Shift;
  if (match(V, m_SExtLike(m_Value(A))))
    return Get(A);
  if (match(V, m_NSWAddLike(m_Value(A), m_Value(B))))
    return SE.getAddExpr(Get(A), Get(B));
  if (match(V, m_NSWSub(m_Value(A), m_Value(B))))
    return SE.getMinusSCEV(Get(A), Get(B));
  if (match(V, m_NSWMul(m_Value(A), m_Value(B))))
    return SE.getMulExpr(Get(A), Get(B));
  if (match(V, m_NSWShl(m_Value(A), m_ConstantInt(Shift))) && Shift < 31)
    return SE.getMulExpr(Get(A), SE.getConstant(Wide, 1 << Shift));

  auto *Phi = dyn_cast<PHINode>(V);
  if (L && Phi && Phi->getParent() == L->getHeader() &&
      match(Phi->getIncomingValueForBlock(L->getLoopLatch()),
            m_NSWAdd(m_Specific(Phi), m_Value(B))) &&
      L->isLoopInvariant(B))
    return SE.getAddRecExpr(
        Get(Phi->getIncomingValueForBlock(L->getLoopPreheader())), Get(B), L,
        SCEV::FlagAnyWrap);
  return nullptr;
}

const SCEV *AddressEvaluator::getAddress(Value *Pointer) {
  auto *Element = dyn_cast<GetElementPtrInst>(Pointer);
  if (!Element || (L && !L->contains(Element)))
    return SE.getSCEV(Pointer);
  unsigned Bits = Wide->getIntegerBitWidth();
  SmallMapVector<Value *, APInt, 4> Terms;
  APInt Constant(Bits, 0);
  if (!Element->collectOffset(SE.getDataLayout(), Bits, Terms, Constant))
    return SE.getSCEV(Pointer);
  SmallVector<const SCEV *> Sum = {getAddress(Element->getPointerOperand()),
                                   SE.getConstant(Constant)};
  for (auto &[Index, Scale] : Terms)
    Sum.push_back(SE.getMulExpr(getSigned(Index), SE.getConstant(Scale)));
  return SE.getAddExpr(Sum);
}

const SCEV *warpwave::getAddress(Instruction &Access, const Loop *L,
                                 ScalarEvolution &SE) {
  Value *Pointer = getLoadStorePointerOperand(&Access);
  return AddressEvaluator(L, SE, Pointer->getType()).getAddress(Pointer);
}

const SCEVAddRecExpr *warpwave::getRecurrence(Instruction &Access,
                                              const Loop &L,
                                              ScalarEvolution &SE) {
  const auto *Address = dyn_cast<SCEVAddRecExpr>(getAddress(Access, &L, SE));
  return Address && Address->getLoop() == &L && Address->isAffine() ? Address
                                                                    : nullptr;
}

bool warpwave::ignoresOtherThreads(const Instruction &I) {
  if (const auto *Call = dyn_cast<CallBase>(&I))
    return isa<IntrinsicInst>(Call) && !Call->isConvergent() &&
           (isa<AssumeInst>(Call) ||
            (Call->doesNotAccessMemory() && !Call->mayHaveSideEffects()));
  return !I.isAtomic() && !I.isVolatile() && !isa<AllocaInst>(I);
}

int64_t warpwave::getAccessSize(Instruction &Access) {
  return Access.getDataLayout().getTypeStoreSize(getLoadStoreType(&Access));
}

/// Adds `New` to `S` if that keeps its invariants.
static bool join(Stream &S, Stream::Access New) {
  if (isa<StoreInst>(S.Accesses.back().LoadOrStore) &&
      isa<LoadInst>(New.LoadOrStore))
    return false;
  auto EndsNear = [&](Stream::Access From, Stream::Access To) {
    return To.Offset + getAccessSize(*To.LoadOrStore) - From.Offset <= S.Stride;
  };
  if (!EndsNear(New, New) || !all_of(S.Accesses, [&](Stream::Access Old) {
        return EndsNear(Old, New) && EndsNear(New, Old);
      }))
    return false;
  S.Accesses.push_back(New);
  return true;
}

/// Fails if `Access` does not walk upwards through small elements.
static bool addToStreams(SmallVectorImpl<Stream> &Streams, Instruction &Access,
                         const Loop &L, ScalarEvolution &SE) {
  const SCEVAddRecExpr *Address = getRecurrence(Access, L, SE);
  const auto *Step =
      Address ? dyn_cast<SCEVConstant>(Address->getStepRecurrence(SE))
              : nullptr;
  if (!Step || getLoadStoreAddressSpace(&Access) == AMDGPUAS::PRIVATE_ADDRESS)
    return false;
  int64_t Stride = Step->getAPInt().getSExtValue();
  if (Stride < getAccessSize(Access) || Stride >= WidestAccess)
    return false;
  for (Stream &S : Streams)
    if (S.Stride == Stride && S.Start->getType() == Address->getType())
      if (auto Distance =
              SE.computeConstantDifference(Address->getStart(), S.Start);
          Distance && Distance->abs().ult(Stride) &&
          join(S, {&Access, Distance->getSExtValue()}))
        return true;
  Streams.push_back({Address->getStart(), Stride, {{&Access, 0}}});
  return true;
}

bool Stream::mayDependOn(Instruction &Other, AAResults &AA) const {
  // Alias scopes may hold within one round only, so no metadata is used.
  auto Anywhere = [](Instruction *I) {
    return MemoryLocation::getBeforeOrAfter(
        getUnderlyingObject(getLoadStorePointerOperand(I)));
  };
  return any_of(Accesses, [&](Access A) {
    return (isa<StoreInst>(A.LoadOrStore) || isa<StoreInst>(Other)) &&
           !AA.isNoAlias(Anywhere(A.LoadOrStore), Anywhere(&Other));
  });
}

bool Stream::mayDependOn(const Stream &Other, AAResults &AA) const {
  return any_of(Other.Accesses,
                [&](Access A) { return mayDependOn(*A.LoadOrStore, AA); });
}

std::optional<LoopStreams>
warpwave::findStreams(const Loop &L, ScalarEvolution &SE, AAResults &AA) {
  LoopStreams Found;
  SmallVector<Instruction *> Scattered;
  for (Instruction &I : *L.getHeader()) {
    if (!ignoresOtherThreads(I))
      return std::nullopt;
    if (isa<LoadInst, StoreInst>(I) && !addToStreams(Found.Streams, I, L, SE))
      Scattered.push_back(&I);
  }

  for (auto [Index, S] : enumerate(Found.Streams)) {
    if (any_of(Scattered,
               [&](Instruction *I) { return S.mayDependOn(*I, AA); }))
      return std::nullopt;
    for (unsigned Earlier : seq(Index)) {
      const Stream &Other = Found.Streams[Earlier];
      if (!S.mayDependOn(Other, AA))
        continue;
      if (Other.Stride != S.Stride ||
          Other.Start->getType() != S.Start->getType())
        return std::nullopt;
      // Most likely a recurrence, for which the check would always fail.
      if (SE.computeConstantDifference(S.Start, Other.Start))
        return std::nullopt;
      Found.MayOverlap.push_back({Earlier, Index});
    }
  }
  return Found;
}

Value *warpwave::createAreApart(IRBuilder<> &Builder, Value *Distance,
                                uint64_t Reach) {
  auto Get = [&](uint64_t Value) {
    return ConstantInt::get(Distance->getType(), Value);
  };
  return Builder.CreateICmpUGE(Builder.CreateAdd(Distance, Get(Reach - 1)),
                               Get(2 * Reach - 1));
}

void warpwave::gatherAccesses(BasicBlock &Block, ArrayRef<Stream> Streams,
                              ArrayRef<Value *> Pointers) {
  Instruction *LastLoad = nullptr;
  for (auto [S, Pointer] : zip(Streams, Pointers))
    for (auto [Access, Offset] : S.Accesses) {
      bool IsLoad = isa<LoadInst>(Access);
      Access->removeFromParent();
      if (!IsLoad)
        Access->insertBefore(Block.getTerminator()->getIterator());
      else if (Instruction *Previous = std::exchange(LastLoad, Access))
        Access->insertAfter(Previous);
      else
        Access->insertBefore(Block.getFirstNonPHIIt());
      IRBuilder<> Builder(Access);
      Access->setOperand(
          IsLoad ? LoadInst::getPointerOperandIndex()
                 : StoreInst::getPointerOperandIndex(),
          Builder.CreateConstGEP1_64(Builder.getInt8Ty(), Pointer, Offset));
    }
}
