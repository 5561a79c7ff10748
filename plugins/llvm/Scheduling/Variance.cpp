//===- Variance.cpp - What differs between the lanes of a warp ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Scheduling/Variance.h"
#include "Scheduling/Waits.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace warpwave;

static constexpr unsigned MaxDepth = 48;

bool warpwave::isWarpWideResult(const Value *V) {
  auto *Call = dyn_cast<CallBase>(V);
  std::optional<Rendezvous> Meeting =
      Call ? Rendezvous::get(*Call) : std::nullopt;
  if (!Meeting || !Meeting->MaskIndex ||
      !isa<Constant>(Call->getArgOperand(*Meeting->MaskIndex)))
    return false;
  StringRef Name = Call->getCalledFunction()->getName();
  if (Name.starts_with("ptx.shfl.sync.idx"))
    return isa<Constant>(Call->getArgOperand(1)) &&
           match(Call->getArgOperand(2), m_SpecificInt(31));
  return Name.starts_with("ptx.vote") || Name.starts_with("ptx.redux") ||
         Name.starts_with("ptx.match.all");
}

/// threadIdx.x, perhaps plus a product such as blockIdx.x * blockDim.x.
bool WarpVariance::isThreadIndex(const Value *V, unsigned Depth) {
  Value *Index, *Base;
  if (match(V, m_ZExtOrSExt(m_Value(Index))))
    return isThreadIndex(Index, Depth);
  auto ThreadX = m_ZExtOrSelf(m_Intrinsic<Intrinsic::amdgcn_workitem_id_x>());
  return match(V, ThreadX) ||
         (match(V,
                m_c_Add(ThreadX, m_Value(Base, m_Mul(m_Value(), m_Value())))) &&
          !varies(Base, Depth));
}

bool WarpVariance::dropsLaneBits(const Instruction &I, unsigned Depth) {
  const APInt *C;
  if (I.getNumOperands() != 2 || !match(I.getOperand(1), m_APInt(C)) ||
      !isThreadIndex(I.getOperand(0), Depth))
    return false;
  unsigned LaneBits = Log2_32(warpSize);
  if (auto *Compare = dyn_cast<ICmpInst>(&I))
    return Compare->isRelational() &&
           (ICmpInst::isLT(Compare->getPredicate()) ||
                    ICmpInst::isGE(Compare->getPredicate())
                ? C->countr_zero()
                : C->countr_one()) >= LaneBits;
  if (I.getOpcode() == Instruction::And || I.getOpcode() == Instruction::UDiv)
    return C->countr_zero() >= LaneBits;
  return (isa<LShrOperator>(I) || isa<AShrOperator>(I)) && C->uge(LaneBits);
}

bool WarpVariance::compute(const Instruction &I, unsigned Depth) {
  if (isWarpWideResult(&I) || dropsLaneBits(I, Depth))
    return false;
  Value *Copied;
  if (match(&I, m_Intrinsic<Intrinsic::amdgcn_softwqm>(m_Value(Copied))))
    return varies(Copied, Depth);
  auto *Call = dyn_cast<CallBase>(&I);
  if (isa<AtomicRMWInst, AtomicCmpXchgInst, AllocaInst>(I) ||
      (Call && (Call->arg_empty() || !Call->getIntrinsicID() ||
                Call->getCalledFunction()->isTargetIntrinsic())))
    return true;
  // A phi also depends on the branch that chooses among its values.
  if (isa<PHINode>(I))
    if (const DomTreeNode *Node = Dominators.getNode(I.getParent()))
      if (any_of(Node->getIDom()->getBlock()->getTerminator()->operands(),
                 [&](const Value *V) { return varies(V, Depth); }))
        return true;
  return any_of(I.operands(), [&](const Value *V) { return varies(V, Depth); });
}

bool WarpVariance::varies(const Value *V, unsigned Depth) {
  auto *I = dyn_cast<Instruction>(V);
  if (!I || (!I->isTerminator() && Uniformity.isUniform(V)))
    return false;
  if (Depth > MaxDepth)
    return true;
  // A cycle of values varies only if something outside it does.
  auto [Entry, IsNew] = Known.try_emplace(V, false);
  if (!IsNew)
    return Entry->second;
  bool Varies = compute(*I, Depth + 1);
  if (Varies && isa<PHINode>(I))
    for (auto &[Other, OtherVaries] : make_early_inc_range(Known))
      if (!OtherVaries && Dominators.dominates(I, cast<Instruction>(Other)))
        Known.erase(Other);
  return Known[V] = Varies;
}
