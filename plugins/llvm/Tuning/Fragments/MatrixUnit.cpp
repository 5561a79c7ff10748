//===- MatrixUnit.cpp - Products of 16x16 tiles ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// B is the first operand of AMD's instruction and A the second. So a lane's
// sums lie in one row, as PTX's mostly do, and scaling the rows moves little.
//
// On CDNA the tile of each warp is spread over the whole wave, which multiplies
// the two in turn.
//
//===----------------------------------------------------------------------===//

#include "Tuning/Fragments/MatrixUnit.h"
#include "Tuning/Warps.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace llvm;
using namespace warpwave;
using namespace mlir::ptx::axes;
using mlir::ptx::Axis;
using mlir::ptx::LaneFunction;
using mlir::ptx::Layout;
using mlir::ptx::Position;

/// The bit that tells the warps of a wave apart.
static constexpr Position Warp = batch[0];

std::optional<MatrixUnit> MatrixUnit::get(const Value *V, const Target &Chip) {
  StringRef Opcode = getCollectiveOpcode(V);
  if (!Opcode.starts_with("mma.") || !Opcode.contains(".m16n8k") ||
      Opcode.contains(".satfinite") || !(Chip.hasWMMA() || Chip.hasMFMA()))
    return std::nullopt;
  // The opcode ends in the types of D, A, B and C.
  SmallVector<StringRef> Parts;
  Opcode.split(Parts, '.');
  ArrayRef<StringRef> Types = ArrayRef(Parts).take_back(4);
  auto Parse = [](StringRef Name) {
    return StringSwitch<std::optional<Element>>(Name)
        .Case("f16", Element::F16)
        .Case("bf16", Element::BF16)
        .Case("s8", Element::S8)
        .Case("u8", Element::U8)
        .Default(std::nullopt);
  };
  std::optional<Element> A = Parse(Types[1]), B = Parse(Types[2]);
  if (!A || !B)
    return std::nullopt;
  if (Chip.hasMFMA() && (A == Element::U8 || B == Element::U8 ||
                         (A == Element::BF16 && !Chip.hasWideBF16MFMA())))
    return std::nullopt;

  MatrixUnit Unit(Chip);
  Unit.OfA = *A;
  Unit.OfB = *B;
  Unit.HasHalfSums = Types[0] == "f16";
  Unit.IsDeep = countWords(cast<CallInst>(V)->getOperand(0)->getType()) == 4;
  return Unit;
}

//===----------------------------------------------------------------------===//
// Layouts
//===----------------------------------------------------------------------===//

OperandLayouts MatrixUnit::getSumLayouts() const {
  Layout Given{{n[1], n[2], m[0], m[1], m[2]}, {n[0], m[3], n[3]}}, Native;
  if (Chip->hasMFMA()) {
    Given.lanes.back() = Warp;
    Native = {{m[0], m[1], m[2], m[3], n[1], n[2]}, {n[0], n[3], Warp}};
  } else if (Chip->splitsWMMAOperands() && IsPaired) {
    Native = {{m[0], m[1], m[2], m[3], n[3]}, {n[0], n[1], n[2]}};
  } else {
    Native = {{m[0], m[1], m[2], m[3], n[2]}, {n[0], n[1], n[3]}};
  }
  for (Layout *Of : {&Given, &Native}) {
    // Two halves share a word.
    if (HasHalfSums)
      erase(Of->registers, n[0]);
    if (!IsPaired)
      erase(Of->registers, n[3]);
  }
  return {Given, Native};
}

OperandLayouts MatrixUnit::getLayouts(Role Of, bool PrefersRows) const {
  if (Of == Role::Sums)
    return getSumLayouts();
  Axis Line = Of == Role::A ? m : n;
  Layout Given{{k[0], k[1], Line[0], Line[1], Line[2]}, {Line[3]}};
  if (IsDeep)
    Given.registers.insert(
        Of == Role::A ? Given.registers.end() : Given.registers.begin(), k[2]);

  // The order of B's columns is the one that gives the sums their layout.
  Layout Native{{Line[0], Line[1], Line[2], Line[3]}, {}};
  if (Of == Role::B && Chip->hasMFMA())
    Native.lanes = {n[0], n[3], n[1], n[2]};
  else if (Of == Role::B && !Chip->splitsWMMAOperands())
    Native.lanes = {n[2], n[0], n[1], n[3]};
  else if (Of == Role::B && !IsPaired)
    Native.lanes = {n[0], n[1], n[3], n[2]};
  if (!IsPaired) {
    erase(Given.registers, n[3]);
    replace(Native.lanes, n[3], Position(0));
  }

  Position Top = IsDeep ? k[2] : k[1];
  if (Chip->hasMFMA()) {
    Given.lanes.back() = Warp;
    Native.lanes[5] = PrefersRows ? Top : k[1];
    Native.lanes[4] = Native.lanes[5] >> 1;
  } else if (Chip->splitsWMMAOperands()) {
    Native.lanes[4] = Top;
  }
  Native.registers =
      mlir::ptx::separate(Given.getExtent() & ~mlir::ptx::unite(Native.lanes));
  return {Given, Native};
}

//===----------------------------------------------------------------------===//
// Products
//===----------------------------------------------------------------------===//

/// The intrinsic, and the type of its A and B.
std::pair<Intrinsic::ID, Type *>
MatrixUnit::getInstruction(LLVMContext &Context) const {
  unsigned Halves = Chip->hasMFMA() ? 4 : Chip->splitsWMMAOperands() ? 8 : 16;
  if (OfA == Element::F16)
    return {Chip->hasMFMA() ? Intrinsic::amdgcn_mfma_f32_16x16x16f16
                            : Intrinsic::amdgcn_wmma_f32_16x16x16_f16,
            FixedVectorType::get(Type::getHalfTy(Context), Halves)};
  if (OfA == Element::BF16)
    return {Chip->hasMFMA() ? Intrinsic::amdgcn_mfma_f32_16x16x16bf16_1k
                            : Intrinsic::amdgcn_wmma_f32_16x16x16_bf16,
            FixedVectorType::get(Type::getInt16Ty(Context), Halves)};
  if (Chip->hasWMMA())
    return {Intrinsic::amdgcn_wmma_i32_16x16x16_iu8,
            FixedVectorType::get(Type::getInt32Ty(Context), Halves / 4)};
  if (Chip->hasFeature("gfx940-insts"))
    return {Intrinsic::amdgcn_mfma_i32_16x16x32_i8, Type::getInt64Ty(Context)};
  return {Intrinsic::amdgcn_mfma_i32_16x16x16i8, Type::getInt32Ty(Context)};
}

Value *MatrixUnit::multiplyForWarp(IRBuilderBase &Builder, ArrayRef<Value *> A,
                                   ArrayRef<Value *> B, Value *Sums) const {
  auto [Instruction, Operand] = getInstruction(Builder.getContext());
  for (unsigned First = 0; First < A.size(); First += countWords(Operand)) {
    Value *X = joinWords(Builder, B.drop_front(First), Operand);
    Value *Y = joinWords(Builder, A.drop_front(First), Operand);
    Values Arguments = {X, Y, Sums};
    if (Chip->hasMFMA())
      Arguments.append(3, Builder.getInt32(0)); // No lanes are broadcast.
    else if (isInteger())
      Arguments = {Builder.getInt1(OfB == Element::S8),
                   X,
                   Builder.getInt1(OfA == Element::S8),
                   Y,
                   Sums,
                   /*Clamp=*/Builder.getFalse()};
    Sums = Builder.CreateIntrinsic(Sums->getType(), Instruction, Arguments);
  }
  return Sums;
}

Values MatrixUnit::multiply(IRBuilderBase &Builder, ArrayRef<Value *> A,
                            ArrayRef<Value *> B, ArrayRef<Value *> Sums) const {
  unsigned Warps = Chip->getWaveSize() / warpSize;
  unsigned PerLane = 8 / Warps, Used = IsPaired ? PerLane : PerLane / 2;
  auto *Wide = FixedVectorType::get(
      isInteger() ? Builder.getInt32Ty() : Builder.getFloatTy(), Used);
  Type *Stored = HasHalfSums ? Wide->getWithNewType(Builder.getHalfTy()) : Wide;
  Values Results;
  for (unsigned Turn : seq(Warps)) {
    auto GetPart = [&](ArrayRef<Value *> All) {
      return All.slice(Turn * All.size() / Warps, All.size() / Warps);
    };
    Value *Total = Builder.CreateShuffleVector(
        Builder.CreateFPExt(joinWords(Builder, GetPart(Sums), Stored), Wide),
        createSequentialMask(0, Used, PerLane - Used));
    Total = Builder.CreateShuffleVector(
        multiplyForWarp(Builder, GetPart(A), GetPart(B), Total),
        createSequentialMask(0, Used, 0));
    Results.append(
        splitIntoWords(Builder, Builder.CreateFPTrunc(Total, Stored)));
  }
  return Results;
}

//===----------------------------------------------------------------------===//
// Moves
//===----------------------------------------------------------------------===//

Value *WaveConverter::getLane() {
  if (!Lane)
    Lane = createWaveLane(Builder, Chip);
  return Lane;
}

Value *WaveConverter::select(unsigned LaneBit, Value *IfSet, Value *IfClear) {
  if (IfSet == IfClear)
    return IfSet;
  return Builder.CreateSelect(
      Builder.CreateIsNotNull(Builder.CreateAnd(getLane(), LaneBit)), IfSet,
      IfClear);
}

Value *WaveConverter::evaluate(LaneFunction Function) {
  Value *Result = Builder.getInt32(0);
  for (auto [Distance, Mask] :
       mlir::ptx::getBitMoves(Function, Chip.getWaveSize())) {
    Value *Bits = Builder.CreateAnd(getLane(), Mask);
    Result = Builder.CreateOr(Distance < 0 ? Builder.CreateLShr(Bits, -Distance)
                                           : Builder.CreateShl(Bits, Distance),
                              Result);
  }
  return Builder.CreateXor(Result, Function(0));
}

Value *WaveConverter::readLane(Value *V, Value *Source) {
  if (isa<Constant>(V))
    return V;
  return Builder.CreateIntrinsic(Intrinsic::amdgcn_ds_bpermute,
                                 {Builder.CreateShl(Source, 2), V});
}

Value *WaveConverter::move(Value *V, LaneFunction GetSource,
                           function_ref<bool(unsigned)>) {
  return readLane(V, evaluate(GetSource));
}
