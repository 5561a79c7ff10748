//===- Frame.cpp - What a lane keeps while it waits -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

//
// LLVM cannot tell which state needs which value, so it would keep the values
// of all states alive in all of the kernel. But a lane is in one state at a
// time, so the states can share registers, as in a coroutine's frame.
//
//===----------------------------------------------------------------------===//

#include "Scheduling/Frame.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallBitVector.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/IRBuilder.h"

using namespace llvm;
using namespace warpwave;

/// The resumptions after which `Slot` may be read before it is written.
static SmallBitVector findReaders(AllocaInst &Slot,
                                  ArrayRef<Resumption> Resumptions) {
  SmallDenseMap<BasicBlock *, Instruction *> FirstStore;
  for (User *U : Slot.users())
    if (auto *Store = dyn_cast<StoreInst>(U)) {
      Instruction *&First = FirstStore[Store->getParent()];
      if (!First || Store->comesBefore(First))
        First = Store;
    }

  SetVector<BasicBlock *> LiveIn;
  for (User *U : Slot.users())
    if (auto *Load = dyn_cast<LoadInst>(U))
      if (Instruction *Store = FirstStore.lookup(Load->getParent());
          !Store || Load->comesBefore(Store))
        LiveIn.insert(Load->getParent());

  auto MarkLiveOut = [&](BasicBlock *Block) {
    if (!FirstStore.contains(Block))
      LiveIn.insert(Block);
  };
  SmallBitVector Readers(Resumptions.size());
  for (size_t Index = 0; Index < LiveIn.size(); ++Index) {
    BasicBlock *Block = LiveIn[Index];
    for_each(predecessors(Block), MarkLiveOut);
    if (!pred_empty(Block))
      continue;
    for (auto [Number, R] : enumerate(Resumptions))
      if (R.To == Block) {
        Readers.set(Number);
        MarkLiveOut(R.From);
      }
  }
  return Readers;
}

static void copyAtEnd(BasicBlock &Block, AllocaInst *From, AllocaInst *To) {
  IRBuilder<> Builder(Block.getTerminator());
  Builder.CreateStore(Builder.CreateLoad(From->getAllocatedType(), From), To);
}

SmallVector<AllocaInst *>
warpwave::buildFrame(ArrayRef<AllocaInst *> Slots,
                     ArrayRef<Resumption> Resumptions) {
  // Each field of the frame, and the resumptions at which it is taken.
  SmallVector<std::pair<AllocaInst *, SmallBitVector>> Frame;
  for (AllocaInst *Slot : Slots) {
    SmallBitVector Readers = findReaders(*Slot, Resumptions);
    if (Readers.none())
      continue;
    Type *Ty = Slot->getAllocatedType();
    auto *Field = find_if(Frame, [&](const auto &Other) {
      return Other.first->getAllocatedType() == Ty &&
             !Other.second.anyCommon(Readers);
    });
    if (Field == Frame.end())
      Field = &Frame.emplace_back(IRBuilder<>(Slot).CreateAlloca(Ty),
                                  SmallBitVector());
    Field->second |= Readers;
    for (unsigned Number : Readers.set_bits()) {
      copyAtEnd(*Resumptions[Number].From, Slot, Field->first);
      copyAtEnd(*Resumptions[Number].To, Field->first, Slot);
    }
  }

  // A lane that runs has no use for its frame.
  for (const Resumption &R : Resumptions)
    for (AllocaInst *Field : make_first_range(Frame))
      IRBuilder<>(R.To->getTerminator())
          .CreateStore(PoisonValue::get(Field->getAllocatedType()), Field);
  return to_vector(make_first_range(Frame));
}
