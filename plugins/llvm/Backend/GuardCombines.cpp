//===- GuardCombines.cpp - Skip the DAG combines that are wrong -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Their patterns appear only during instruction selection, where no rewriting
// of the IR can rule them out. A combine is an optimization, so it may be left
// out.
//
// Reaches into LLVM: this overrides PerformDAGCombine in the live target, and
// is compiled without access control to get at the pass builder's machine.
//
//===----------------------------------------------------------------------===//

#include "Backend/Passes.h"
#include "common/Vtable.h"
#include "llvm/CodeGen/SDPatternMatch.h"
#include "llvm/CodeGen/SelectionDAG.h"
#include "llvm/CodeGen/TargetLowering.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/Module.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using namespace warpwave;

static_assert(LLVM_VERSION_MAJOR == 22, "see which faults remain");

static bool isIntrinsic(const SDNode &N, Intrinsic::ID ID) {
  return N.getOpcode() == ISD::INTRINSIC_WO_CHAIN &&
         N.getConstantOperandVal(0) == ID;
}

/// (x + y) + 0 + carry becomes one addition, whose carry out then includes that
/// of x + y. Likewise for subtraction.
static bool hasLiveCarryOut(const SDNode &N) {
  return is_contained({ISD::UADDO_CARRY, ISD::USUBO_CARRY}, N.getOpcode()) &&
         N.hasAnyUseOfValue(1);
}

/// The masks on its operands are dropped as needless, and then it may be
/// selected as a multiply-add that reads all 32 bits.
static bool isWideProductOf24Bits(const SDNode &N, const SelectionDAG &DAG) {
  return N.getValueType(0) == MVT::i64 &&
         (isIntrinsic(N, Intrinsic::amdgcn_mul_u24) ||
          (N.isTargetOpcode() &&
           N.getOperationName(&DAG) == "AMDGPUISD::MUL_U24"));
}

static bool movesBytes(const SDNode &N) {
  return N.isTargetOpcode() || ISD::isExtOpcode(N.getOpcode()) ||
         is_contained({ISD::OR, ISD::AND, ISD::SHL, ISD::SRL, ISD::FSHR,
                       ISD::BSWAP, ISD::TRUNCATE, ISD::SIGN_EXTEND_INREG,
                       ISD::AssertZext, ISD::AssertSext},
                      N.getOpcode());
}

/// The search for a byte permutation takes an arithmetic shift for a logical
/// one.
static bool mayPermuteSignBytes(const SDNode &N) {
  if (!is_contained({ISD::OR, ISD::FSHR}, N.getOpcode()) ||
      N.getValueType(0) != MVT::i32)
    return false;
  // That search goes twice through six levels.
  constexpr unsigned MaxDepth = 13;
  SmallVector<std::pair<const SDNode *, unsigned>> Queue = {{&N, 0}};
  SmallPtrSet<const SDNode *, 16> Seen;
  for (size_t Next = 0; Next < Queue.size(); ++Next) {
    auto [Node, Depth] = Queue[Next];
    if (Node->getOpcode() == ISD::SRA)
      return true;
    if (Depth < MaxDepth && movesBytes(*Node))
      for (SDValue Operand : Node->op_values())
        if (Seen.insert(Operand.getNode()).second)
          Queue.emplace_back(Operand.getNode(), Depth + 1);
  }
  return false;
}

/// Products of bytes become a dot product whatever operations join them, so
/// a * b - c * d + e * f is computed as a sum.
static bool isDotProduct(SDValue V) {
  if (ISD::isExtOpcode(V.getOpcode()) || V.getOpcode() == ISD::TRUNCATE)
    V = V.getOperand(0);
  return isIntrinsic(*V.getNode(), Intrinsic::amdgcn_sdot4) ||
         isIntrinsic(*V.getNode(), Intrinsic::amdgcn_udot4);
}

/// On gfx9 a 16-bit result is taken to have zeros above it, yet a signed shift
/// by 8 is folded into its user as a byte with 24 sign bits. A 32-bit
/// extraction costs the same.
static SDValue widenSignedByteShift(SDNode *N, SelectionDAG &DAG) {
  using namespace SDPatternMatch;
  if (N->getValueType(0) != MVT::i16 ||
      !sd_match(N, m_Sra(m_Value(), m_SpecificInt(8))))
    return SDValue();
  SDLoc Loc(N);
  SDValue Eight = DAG.getConstant(8, Loc, MVT::i32);
  SDValue Byte = DAG.getNode(
      ISD::INTRINSIC_WO_CHAIN, Loc, MVT::i32,
      DAG.getTargetConstant(Intrinsic::amdgcn_sbfe, Loc, MVT::i32),
      DAG.getAnyExtOrTrunc(N->getOperand(0), Loc, MVT::i32), Eight, Eight);
  return DAG.getAnyExtOrTrunc(Byte, Loc, MVT::i16);
}

static SDValue combine(const TargetLowering *Target, SDNode *N,
                       TargetLowering::DAGCombinerInfo &Info);

/// All targets here are of one class.
static auto &getVtable(const TargetLowering *Target) {
  struct Derived : TargetLowering {
    // AMDGPU adds two virtual functions.
    virtual void lowerGlobalAddress() = 0;
    virtual void postISelFolding() = 0;
    virtual void endOfVtable() = 0;
  };
  static PatchedVtable Vtable(Target, slotOf(&Derived::endOfVtable),
                              slotOf(&TargetLowering::PerformDAGCombine),
                              combine);
  return Vtable;
}

static SDValue combine(const TargetLowering *Target, SDNode *N,
                       TargetLowering::DAGCombinerInfo &Info) {
  if (hasLiveCarryOut(*N) || isWideProductOf24Bits(*N, Info.DAG) ||
      mayPermuteSignBytes(*N))
    return SDValue();
  if (Info.isAfterLegalizeDAG())
    if (SDValue Wide = widenSignedByteShift(N, Info.DAG))
      return Wide;
  bool IsSum = N->getOpcode() == ISD::ADD;
  SDValue Result = getVtable(Target).Original(Target, N, Info);
  return IsSum && Result && isDotProduct(Result) ? SDValue() : Result;
}

GuardCombinesPass::GuardCombinesPass(const PassBuilder &Builder)
    : Machine(Builder.TM) {}

PreservedAnalyses GuardCombinesPass::run(Module &M, ModuleAnalysisManager &) {
  if (!Machine)
    return PreservedAnalyses::all();
  // The machine keeps a subtarget for each set of features.
  for (const Function &F : M.getFunctionDefs()) {
    const TargetLowering *Target =
        Machine->getSubtargetImpl(F)->getTargetLowering();
    getVtable(Target).install(const_cast<TargetLowering *>(Target));
  }
  return PreservedAnalyses::all();
}
