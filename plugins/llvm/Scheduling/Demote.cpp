//===- Demote.cpp - Values into stack slots -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Scheduling/Demote.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;

/// The entry block dominates all others, whatever edges are added.
static bool needsSlot(Instruction &I) {
  return !I.getParent()->isEntryBlock() && any_of(I.users(), [&](User *U) {
    return isa<PHINode>(U) ||
           cast<Instruction>(U)->getParent() != I.getParent();
  });
}

void warpwave::demoteValues(ArrayRef<BasicBlock *> Blocks,
                            SmallVectorImpl<AllocaInst *> &Slots) {
  SmallVector<Instruction *> Crossing;
  SmallVector<PHINode *> Phis;
  for (BasicBlock *Block : Blocks)
    for (Instruction &I : *Block) {
      if (needsSlot(I))
        Crossing.push_back(&I);
      if (auto *Phi = dyn_cast<PHINode>(&I))
        Phis.push_back(Phi);
    }
  for (Instruction *I : Crossing)
    Slots.push_back(DemoteRegToStack(*I));
  for (PHINode *Phi : Phis)
    if (AllocaInst *Slot = DemotePHIToStack(Phi))
      Slots.push_back(Slot);
}
