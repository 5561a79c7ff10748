//===- Reloader.cpp - Loads in AMD's layout -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Tuning/Fragments/Reloader.h"
#include "Tuning/Warps.h"
#include "llvm/Analysis/ScalarEvolutionPatternMatch.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;
using namespace warpwave;
using mlir::ptx::findHolder;
using mlir::ptx::getPosition;
using mlir::ptx::axes::k;

/// How many addresses may stay in registers throughout a loop. A transposed
/// operand takes 16 on RDNA3, and a swizzled tile has many such.
static constexpr unsigned MaxHoisted = 24;

namespace {
enum class Access { Other, Plain, Rows, Columns };
} // namespace

/// The sum of three parts, of which only the last differs between lanes.
struct Reloader::Address {
  uint32_t Offset;
  const SCEV *Uniform, *Varying;
};

/// Where one of PTX's registers comes from.
struct Reloader::Source {
  /// For what lane `Holder` has in this register, the lane that has the address
  /// and the distance from it. `Half` counts only for a transposed matrix.
  std::pair<unsigned, unsigned> locate(unsigned Holder, unsigned Half) const {
    if (Kind == Access::Plain)
      return {Holder, 4 * Index};
    unsigned First = (Holder & warpSize) + 8 * Index;
    unsigned Line = Holder % warpSize / 4, Pair = Holder % 4;
    if (Kind == Access::Rows)
      return {First + Line, 4 * Pair};
    return {First + 2 * Pair + Half, 2 * Line};
  }

  Access Kind;
  /// Which word of the instruction's result it is.
  unsigned Index;
  Address Start;
};

Reloader::Reloader(Function &F, const Target &Chip, const WholeWaves &Waves,
                   FunctionAnalysisManager &AM)
    : Chip(Chip), Waves(Waves), Loops(AM.getResult<LoopAnalysis>(F)),
      Uniformity(AM.getResult<UniformityInfoAnalysis>(F)),
      Evolution(AM.getResult<ScalarEvolutionAnalysis>(F)),
      Expander(Evolution, "fragment", /*PreserveLCSSA=*/false) {}

//===----------------------------------------------------------------------===//
// Addresses
//===----------------------------------------------------------------------===//

bool Reloader::isUniform(const SCEV *S, const Instruction &At) const {
  // Lanes may have left another loop in different rounds.
  auto HasEnded = [&](const Loop *L) { return L && !L->contains(&At); };
  return !SCEVExprContains(S, [&](const SCEV *Part) {
    if (auto *Recurrence = dyn_cast<SCEVAddRecExpr>(Part))
      return HasEnded(Recurrence->getLoop());
    auto *Leaf = dyn_cast<SCEVUnknown>(Part);
    if (!Leaf)
      return false;
    auto *I = dyn_cast<Instruction>(Leaf->getValue());
    return Uniformity.isDivergent(Leaf->getValue()) ||
           (I && HasEnded(Loops.getLoopFor(I->getParent())));
  });
}

/// What `Term` is a cast of, if that has the same low 32 bits. Those of a
/// generic address are the address in shared memory.
static const SCEV *stripCast(const SCEV *Term, ScalarEvolution &Evolution) {
  const SCEV *Inner = nullptr;
  if (auto *Cast = dyn_cast<SCEVCastExpr>(Term))
    Inner = Cast->getOperand();
  if (auto *Leaf = dyn_cast<SCEVUnknown>(Term);
      Leaf && is_contained({Instruction::AddrSpaceCast, Instruction::IntToPtr},
                           Operator::getOpcode(Leaf->getValue())))
    Inner = Evolution.getSCEV(cast<User>(Leaf->getValue())->getOperand(0));
  return Inner && Evolution.getTypeSizeInBits(Inner->getType()) >= 32 ? Inner
                                                                      : nullptr;
}

void Reloader::addTerm(Address &Sum, const SCEV *Term, uint32_t Factor,
                       const Instruction &At) {
  using namespace SCEVPatternMatch;
  auto Scale = [&](const APInt *Number) -> uint32_t {
    return Factor * Number->trunc(32).getZExtValue();
  };
  const APInt *Number;
  const SCEV *Rest = stripCast(Term, Evolution), *Step;
  if (Rest && Expander.isSafeToExpand(Rest)) {
    addTerm(Sum, Rest, Factor, At);
  } else if (match(Term, m_scev_APInt(Number))) {
    Sum.Offset += Scale(Number);
  } else if (isa<SCEVAddExpr>(Term)) {
    for (const SCEV *Operand : Term->operands())
      addTerm(Sum, Operand, Factor, At);
  } else if (match(Term, m_scev_Mul(m_scev_APInt(Number), m_SCEV(Rest)))) {
    addTerm(Sum, Rest, Scale(Number), At);
  } else if (match(Term, m_scev_AffineAddRec(m_SCEV(Rest), m_SCEV(Step))) &&
             !Rest->isZero()) {
    addTerm(Sum, Rest, Factor, At);
    addTerm(Sum,
            Evolution.getAddRecExpr(Evolution.getZero(Step->getType()), Step,
                                    cast<SCEVAddRecExpr>(Term)->getLoop(),
                                    SCEV::FlagAnyWrap),
            Factor, At);
  } else {
    const SCEV *&Part = isUniform(Term, At) ? Sum.Uniform : Sum.Varying;
    Type *Int32 = Part->getType();
    Term = Term->getType()->isPointerTy()
               ? Evolution.getPtrToIntExpr(Term, Int32)
               : Evolution.getTruncateOrNoop(Term, Int32);
    Part = Evolution.getAddExpr(
        Part, Evolution.getMulExpr(Term, Evolution.getConstant(Int32, Factor)));
  }
}

Reloader::Address Reloader::analyze(Value *Pointer, const Instruction &At) {
  const SCEV *Zero = Evolution.getZero(Type::getInt32Ty(At.getContext()));
  const SCEV *Whole = Evolution.getSCEV(Pointer);
  Address Sum = {0, Zero, Zero};
  addTerm(Sum,
          Expander.isSafeToExpand(Whole) ? Whole
                                         : Evolution.getUnknown(Pointer),
          1, At);
  return Sum;
}

/// Chooses among values that `GetChoice` makes for one lane of each kind. The
/// lane bits in `Pickers` tell the kinds apart.
static Value *pick(WaveConverter &Lanes, unsigned Pickers,
                   function_ref<Value *(unsigned)> GetChoice,
                   unsigned Example = 0) {
  unsigned Bit = Pickers & -Pickers;
  if (!Bit)
    return GetChoice(Example);
  Value *IfSet = pick(Lanes, Pickers ^ Bit, GetChoice, Example | Bit);
  return Lanes.select(Bit, IfSet,
                      pick(Lanes, Pickers ^ Bit, GetChoice, Example));
}

/// The address of each lane's native `Register`.
Value *Reloader::createAddress(ArrayRef<Source> Sources,
                               const OperandLayouts &Layouts, unsigned Register,
                               unsigned Half, Instruction *At) {
  const auto &[Given, Native] = Layouts;
  auto GetPlace = [&](unsigned Lane) {
    return getPosition(Native.registers, Register) |
           getPosition(Native.lanes, Lane);
  };
  auto GetSource = [&](unsigned Example) -> const Source & {
    return Sources[findHolder(Given.registers, GetPlace(Example))];
  };
  auto Locate = [&](unsigned Example, unsigned Lane) {
    return GetSource(Example).locate(findHolder(Given.lanes, GetPlace(Lane)),
                                     Half);
  };

  IRBuilder<> Builder(Waves.hoist(At, Loops, [&](const Loop &L) {
    auto IsInvariant = [&](const Source &From) {
      return Evolution.isLoopInvariant(From.Start.Varying, &L);
    };
    auto &Live = Hoisted[&L];
    std::pair Key(GetSource(0).Start.Varying, Locate(0, 0).first);
    if (Live.size() < MaxHoisted && all_of(Sources, IsInvariant))
      Live.insert(Key);
    return Live.contains(Key) && all_of(Sources, IsInvariant);
  }));
  WaveConverter Lanes(Builder, Chip);
  unsigned Pickers =
      findHolder(Native.lanes, mlir::ptx::unite(Given.registers));
  Value *Owner = pick(Lanes, Pickers, [&](unsigned Example) {
    return Lanes.evaluate(
        [&](unsigned Lane) { return Locate(Example, Lane).first; });
  });
  // What is left of the constants is the same for neighbouring tiles, which so
  // share their registers.
  uint32_t Offset = GetSource(0).Start.Offset + Locate(0, 0).second;
  Value *Varying = pick(Lanes, Pickers, [&](unsigned Example) {
    const Address &Start = GetSource(Example).Start;
    Value *Own = Expander.expandCodeFor(Start.Varying, Builder.getInt32Ty(),
                                        Builder.GetInsertPoint());
    uint32_t Skew = Start.Offset + Locate(Example, 0).second - Offset;
    return Builder.CreateAdd(Lanes.readLane(Own, Owner),
                             Builder.getInt32(Skew));
  });
  Varying = Builder.CreateAdd(Varying, Lanes.evaluate([&](unsigned Lane) {
    return Locate(0, Lane).second - Locate(0, 0).second;
  }));

  Value *Uniform = Expander.expandCodeFor(Sources.front().Start.Uniform,
                                          Builder.getInt32Ty(), At);
  Builder.SetInsertPoint(At);
  return Builder.CreatePtrAdd(
      Builder.CreateIntToPtr(Builder.CreateAdd(Varying, Uniform),
                             Builder.getPtrTy(AMDGPUAS::LOCAL_ADDRESS)),
      Builder.getInt32(Offset));
}

//===----------------------------------------------------------------------===//
// Loads
//===----------------------------------------------------------------------===//

/// Global memory is left alone, as narrower loads would touch more lines.
static Access classify(const Value *V) {
  if (auto *Load = dyn_cast<LoadInst>(V))
    return Load->isSimple() && Load->getAlign() >= 4 &&
                   Load->getPointerAddressSpace() == AMDGPUAS::LOCAL_ADDRESS
               ? Access::Plain
               : Access::Other;
  StringRef Opcode = getCollectiveOpcode(V);
  if (!Opcode.starts_with("ldmatrix."))
    return Access::Other;
  return Opcode.contains(".trans") ? Access::Columns : Access::Rows;
}

static bool mayWrite(const Instruction &I) {
  auto *Call = dyn_cast<CallBase>(&I);
  return Call ? !Call->getMemoryEffects()
                     .getWithoutLoc(IRMemLocation::InaccessibleMem)
                     .onlyReadsMemory()
              : I.mayWriteToMemory();
}

/// The last of the loads, if they are alike and all see the same memory.
static Instruction *findLastLoad(const Words &Given) {
  Access Kind = classify(Given.front().Source);
  if (Kind == Access::Other)
    return nullptr;
  auto *First = cast<Instruction>(Given.front().Source), *Last = First;
  for (Word W : Given) {
    auto *Load = dyn_cast<Instruction>(W.Source);
    if (classify(W.Source) != Kind || Load->getParent() != First->getParent())
      return nullptr;
    First = Load->comesBefore(First) ? Load : First;
    Last = Last->comesBefore(Load) ? Load : Last;
  }
  return std::any_of(First->getIterator(), Last->getIterator(), mayWrite)
             ? nullptr
             : Last;
}

Values Reloader::reload(const Words &Given, const OperandLayouts &Layouts) {
  Instruction *At = findLastLoad(Given);
  if (!At || !Waves.isComplete(At->getParent()))
    return {};
  Access Kind = classify(At);
  SmallVector<Source, 4> Sources;
  for (auto [Load, Index] : Given)
    Sources.push_back(
        {Kind, Index, analyze(cast<User>(Load)->getOperand(0), *At)});
  if (!all_equal(map_range(Sources, [](Source &S) { return S.Start.Uniform; })))
    for (Source &From : Sources)
      From.Start = {
          From.Start.Offset, Evolution.getZero(From.Start.Uniform->getType()),
          Evolution.getAddExpr(From.Start.Uniform, From.Start.Varying)};

  // The four words of a row of ldmatrix are adjacent and aligned.
  unsigned Width = 1;
  if (Kind == Access::Rows)
    Width += k.indexOf(mlir::ptx::unite(Layouts.Native.registers)) % 4;
  Width = 1 << countr_one(Width - 1);

  IRBuilder<> Builder(At);
  Values Native;
  while (Native.size() < Layouts.Native.getRegisterCount()) {
    auto Load = [&](Type *Ty, unsigned Half) {
      return Builder.CreateAlignedLoad(
          Ty, createAddress(Sources, Layouts, Native.size(), Half, At),
          Align(Ty->getPrimitiveSizeInBits() / 8));
    };
    Value *Loaded;
    if (Kind == Access::Columns) {
      Loaded = PoisonValue::get(FixedVectorType::get(Builder.getInt16Ty(), 2));
      for (unsigned Half : {0, 1})
        Loaded = Builder.CreateInsertElement(
            Loaded, Load(Builder.getInt16Ty(), Half), Half);
    } else {
      Loaded = Load(FixedVectorType::get(Builder.getInt32Ty(), Width), 0);
    }
    Native.append(splitIntoWords(Builder, Loaded));
  }
  return Native;
}
