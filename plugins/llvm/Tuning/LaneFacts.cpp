//===- LaneFacts.cpp - Which lanes of a warp do what ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Tuning/LaneFacts.h"
#include "Tuning/Warps.h"
#include "warpwave/Conversion/PTXToROCDL.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace warpwave;

/// How far to follow operands, uses and dominators.
static constexpr unsigned MaxOperandDepth = 8, MaxUseDepth = 64,
                          MaxBranchDepth = 16;
/// Of blockDim.x among the implicit arguments.
static constexpr unsigned BlockWidthOffset = 12;

static LaneMask collectLanes(function_ref<bool(unsigned)> Holds) {
  LaneMask Lanes = 0;
  for (unsigned Lane : seq(warpSize))
    Lanes |= LaneMask(Holds(Lane)) << Lane;
  return Lanes;
}

bool warpwave::isLanewise(const Instruction &I) {
  auto *Call = dyn_cast<CallBase>(&I);
  return !I.mayReadFromMemory() && !(Call && Call->isConvergent()) &&
         isSafeToSpeculativelyExecuteWithVariableReplaced(&I);
}

Value *warpwave::createBlockWidth(IRBuilderBase &Builder) {
  Value *Arguments =
      Builder.CreateIntrinsic(Intrinsic::amdgcn_implicitarg_ptr, {});
  return Builder.CreateLoad(Builder.getInt16Ty(),
                            Builder.CreateInBoundsPtrAdd(
                                Arguments, Builder.getInt64(BlockWidthOffset)));
}

//===----------------------------------------------------------------------===//
// Shuffles
//===----------------------------------------------------------------------===//

std::optional<FixedShuffle> FixedShuffle::get(Value *V) {
  StringRef Mode = getCollectiveOpcode(V);
  if (!Mode.consume_front("shfl.") || !Mode.consume_back(".b32"))
    return std::nullopt;
  Mode.consume_front("sync.");
  auto *Call = cast<CallInst>(V);
  auto *Operand = dyn_cast<ConstantInt>(Call->getArgOperand(1));
  auto *Control = dyn_cast<ConstantInt>(Call->getArgOperand(2));
  if (!Operand || !Control)
    return std::nullopt;
  return FixedShuffle{Call, Mode, int(Operand->getSExtValue()),
                      int(Control->getSExtValue())};
}

std::optional<FixedShuffle> FixedShuffle::getProducer(Value *V) {
  Value *Results;
  match(V, m_BitCast(m_Value(V)));
  return match(V, m_ExtractValue<0>(m_Value(Results))) ? get(Results)
                                                       : std::nullopt;
}

LaneMask FixedShuffle::getReaders() const {
  return collectLanes([&](unsigned Lane) {
    return mlir::ptx::getShuffleSource(Mode, Lane, Operand, Control)
        .has_value();
  });
}

LaneMask FixedShuffle::getSources(LaneMask Lanes) const {
  LaneMask Sources = 0;
  for (int Lane : seq(warpSize))
    Sources |= (Lanes >> Lane & 1)
               << mlir::ptx::getShuffleSource(Mode, Lane, Operand, Control)
                      .value_or(Lane);
  return Sources;
}

//===----------------------------------------------------------------------===//
// Values
//===----------------------------------------------------------------------===//

LaneFacts::BitsByLane LaneFacts::evaluateLeaf(Instruction &I) const {
  auto WithLowBits = [&](function_ref<unsigned(unsigned)> GetBits) {
    return map_to_vector<0>(seq(warpSize), [&](unsigned Lane) {
      return KnownBits::makeConstant(APInt(Log2_32(warpSize), GetBits(Lane)))
          .anyextOrTrunc(I.getType()->getIntegerBitWidth());
    });
  };
  auto Low = m_Intrinsic<Intrinsic::amdgcn_mbcnt_lo>(m_AllOnes(), m_Zero());
  auto High = m_Intrinsic<Intrinsic::amdgcn_mbcnt_hi>(m_AllOnes(), Low);
  if ((Chip.hasTwoWarpsPerWave() ? match(&I, High) : match(&I, Low)) ||
      (Index != ThreadX::Unrelated &&
       match(&I, m_Intrinsic<Intrinsic::amdgcn_workitem_id_x>())))
    return WithLowBits([](unsigned Lane) { return Lane; });
  if (Index == ThreadX::FillsWarps &&
      match(&I,
            m_Load(m_PtrAdd(m_Intrinsic<Intrinsic::amdgcn_implicitarg_ptr>(),
                            m_SpecificInt(BlockWidthOffset)))))
    return WithLowBits([](unsigned) { return 0; });
  if (Value *Results; match(&I, m_ExtractValue<1>(m_Value(Results))))
    if (std::optional<FixedShuffle> Shuffle = FixedShuffle::get(Results))
      return WithLowBits([Readers = Shuffle->getReaders()](unsigned Lane) {
        return Readers >> Lane & 1;
      });
  return {};
}

static KnownBits apply(const Instruction &I, ArrayRef<KnownBits> Of) {
  unsigned Width = I.getType()->getIntegerBitWidth();
  switch (I.getOpcode()) {
  case Instruction::And:
    return Of[0] & Of[1];
  case Instruction::Or:
    return Of[0] | Of[1];
  case Instruction::Xor:
    return Of[0] ^ Of[1];
  case Instruction::Add:
    return KnownBits::add(Of[0], Of[1]);
  case Instruction::Mul:
    return KnownBits::mul(Of[0], Of[1]);
  case Instruction::SRem:
    return KnownBits::srem(Of[0], Of[1]);
  case Instruction::SExt:
    return Of[0].sext(Width);
  case Instruction::ZExt:
  case Instruction::Trunc:
    return Of[0].zextOrTrunc(Width);
  case Instruction::Select:
    return Of[0].isConstant() ? Of[Of[0].isZero() ? 2 : 1]
                              : Of[1].intersectWith(Of[2]);
  case Instruction::ICmp:
    if (std::optional<bool> Holds =
            ICmpInst::compare(Of[0], Of[1], cast<ICmpInst>(I).getPredicate()))
      return KnownBits::makeConstant(APInt(1, *Holds));
    [[fallthrough]];
  default:
    return KnownBits(Width);
  }
}

LaneFacts::BitsByLane LaneFacts::evaluateOperation(Instruction &I,
                                                   unsigned Depth) {
  if (!isa<BinaryOperator, CastInst, ICmpInst, SelectInst>(I) ||
      !I.getOperand(0)->getType()->isIntegerTy())
    return {};
  auto Operands = map_to_vector<3>(
      I.operands(), [&](Value *V) { return evaluate(V, Depth + 1); });
  if (all_of(Operands, [](const BitsByLane &Of) { return Of.empty(); }))
    return {};
  for (auto [Operand, V] : zip_equal(Operands, I.operands()))
    if (Operand.empty())
      Operand.assign(warpSize, computeKnownBits(V, I.getDataLayout()));
  return map_to_vector<0>(seq(warpSize), [&](unsigned Lane) {
    return apply(I, map_to_vector<3>(Operands, [&](const BitsByLane &Of) {
                   return Of[Lane];
                 }));
  });
}

LaneFacts::BitsByLane LaneFacts::evaluate(Value *V, unsigned Depth) {
  auto *I = dyn_cast<Instruction>(V);
  if (!I || !I->getType()->isIntegerTy() || Depth > MaxOperandDepth)
    return {};
  if (auto Found = Bits.find(I); Found != Bits.end())
    return Found->second;
  BitsByLane Result = evaluateLeaf(*I);
  if (Result.empty())
    Result = evaluateOperation(*I, Depth);
  return Bits[I] = Result;
}

//===----------------------------------------------------------------------===//
// Lanes
//===----------------------------------------------------------------------===//

LaneMask LaneFacts::getLanesWhere(Value *Condition, bool Is) {
  BitsByLane Known = evaluate(Condition, 0);
  if (Known.empty())
    return AllLanes;
  return collectLanes([&](unsigned Lane) {
    return !(Is ? Known[Lane].isZero() : Known[Lane].isAllOnes());
  });
}

LaneMask LaneFacts::getRunningLanes(const BasicBlock *Block) {
  LaneMask Lanes = AllLanes;
  const DomTreeNode *Node = Dominators.getNode(Block);
  for (unsigned Depth = 0; Node && Depth < MaxBranchDepth;
       Node = Node->getIDom(), ++Depth) {
    BasicBlock *From = Node->getBlock()->getSinglePredecessor(), *IfTrue;
    if (Value *Condition;
        From &&
        match(From->getTerminator(),
              m_Br(m_Value(Condition), m_BasicBlock(IfTrue), m_BasicBlock())))
      Lanes &= getLanesWhere(Condition, IfTrue == Node->getBlock());
  }
  return Lanes;
}

LaneMask LaneFacts::getWantedLanes(Use &U, unsigned Depth) {
  auto *User = cast<Instruction>(U.getUser());
  unsigned Operand = U.getOperandNo();
  if (std::optional<FixedShuffle> Shuffle = FixedShuffle::get(User);
      Shuffle && Operand == 0)
    return Shuffle->getSources(getWantedLanes(User, Depth));
  // A shuffle's predicate does not depend on its data.
  if (match(User, m_ExtractValue<1>(m_Value())) && FixedShuffle::get(U))
    return 0;
  if (!isa<PHINode>(User) && !isLanewise(*User))
    return getRunningLanes(User->getParent());
  LaneMask Lanes = getWantedLanes(User, Depth);
  if (isa<SelectInst>(User) && Operand != 0)
    Lanes &= getLanesWhere(User->getOperand(0), Operand == 1);
  return Lanes;
}

LaneMask LaneFacts::getWantedLanes(Instruction *I, unsigned Depth) {
  if (Depth > MaxUseDepth)
    return AllLanes;
  // A cycle finds all lanes here.
  if (auto [Entry, IsNew] = Wanted.try_emplace(I, AllLanes); !IsNew)
    return Entry->second;
  LaneMask Lanes = 0;
  for (Use &U : I->uses())
    if ((Lanes |= getWantedLanes(U, Depth + 1)) == AllLanes)
      break;
  return Wanted[I] = Lanes;
}
