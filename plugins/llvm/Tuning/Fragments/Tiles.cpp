//===- Tiles.cpp - Pairs of mma instructions ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Tuning/Fragments/Tiles.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/ValueTracking.h"

using namespace llvm;
using namespace warpwave;

/// How many instructions a product may pass to reach its partner.
static constexpr unsigned MaxDistance = 1000;

static Words concatenate(Value *Low, Value *High) {
  Words Both = getWords(Low);
  if (High)
    Both.append(getWords(High));
  return Both;
}

Words Tile::getOperand(Role Of) const {
  unsigned Index = to_underlying(Of);
  return concatenate(First->getArgOperand(Index),
                     Second && Of != Role::A ? Second->getArgOperand(Index)
                                             : nullptr);
}

Words Tile::getResult() const { return concatenate(First, Second); }

/// Finds the next product in `Single` with the same A as `First`. Moves `First`
/// down to it, and what depends on `First` past it.
static CallInst *moveToPartner(CallInst &First,
                               const SmallPtrSetImpl<Value *> &Single) {
  Words A = getWords(First.getArgOperand(0));
  SmallSetVector<Instruction *, 16> Dependents;
  Dependents.insert(&First);
  Instruction *I = First.getNextNode();
  for (unsigned Step = 0; I && Step < MaxDistance;
       I = I->getNextNode(), ++Step) {
    if (any_of(I->operands(), [&](Value *Operand) {
          return Dependents.contains(dyn_cast<Instruction>(Operand));
        })) {
      if (!Single.contains(I) &&
          (I->mayReadFromMemory() || !isSafeToSpeculativelyExecute(I)))
        return nullptr;
      Dependents.insert(I);
      continue;
    }
    auto *Second = dyn_cast<CallInst>(I);
    if (!Single.contains(I) ||
        Second->getCalledFunction() != First.getCalledFunction() ||
        getWords(Second->getArgOperand(0)) != A)
      continue;
    for (Instruction *Dependent : reverse(Dependents))
      Dependent->moveAfter(Second);
    First.moveBefore(Second->getIterator());
    return Second;
  }
  return nullptr;
}

SmallVector<Tile> warpwave::formTiles(BasicBlock &Block, const Target &Chip) {
  SmallVector<Tile> Products, Tiles;
  SmallPtrSet<Value *, 32> Single;
  for (Instruction &I : Block)
    if (std::optional<MatrixUnit> Unit = MatrixUnit::get(&I, Chip)) {
      Products.push_back({cast<CallInst>(&I), /*Second=*/nullptr, *Unit});
      Single.insert(&I);
    }
  for (Tile &Product : Products) {
    if (!Single.erase(Product.First))
      continue;
    if (CallInst *Partner = moveToPartner(*Product.First, Single)) {
      Single.erase(Partner);
      Product.Second = Partner;
      Product.Unit.pair();
    }
    Tiles.push_back(Product);
  }
  sort(Tiles, [](const Tile &Left, const Tile &Right) {
    return Left.First->comesBefore(Right.First);
  });
  return Tiles;
}
