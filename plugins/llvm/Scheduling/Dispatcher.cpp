//===- Dispatcher.cpp - A scheduler for a wave's lanes --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each lane has a state, which says where it goes on. The kernel becomes
//
//   do {
//     for each kind of collective operation:
//       if (the lane waits for it, and so do all that it names) run it;
//     switch (state) { run up to the next wait or return, and set state }
//   } while (state != done);
//
// so every lane that can run does so in each round.
//
//===----------------------------------------------------------------------===//

#include "Scheduling/Demote.h"
#include "Scheduling/Frame.h"
#include "Scheduling/Waits.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"
#include "llvm/Transforms/Utils/PromoteMemToReg.h"

using namespace llvm;
using namespace warpwave;

namespace {
class DispatcherBuilder {
public:
  DispatcherBuilder(Function &Kernel, const warpwave::Target &Chip)
      : Kernel(Kernel), Chip(Chip), Builder(Kernel.getContext()) {}

  void build(const Waits &Found);

private:
  /// All calls to one collective operation run as one call in the dispatcher.
  struct Group {
    unsigned State;
    Rendezvous Meeting;
    SmallVector<AllocaInst *> Arguments;
    AllocaInst *Result;
    /// The mask, if all the calls pass the same constant.
    Constant *OnlyMask = nullptr;
  };

  BasicBlock *addBlock(const Twine &Name);
  AllocaInst *addSlot(Type *Ty);
  Value *load(AllocaInst *Slot) {
    return Builder.CreateLoad(Slot->getAllocatedType(), Slot);
  }
  unsigned addResumption(BasicBlock *From);
  void yield(BasicBlock *Block, unsigned Next);
  void addWait(CallBase &Call);
  Value *getBallot(Value *Predicate);
  Value *findPeers(Value *IsWaiting, Value *Mask);
  Value *isReady(const Group &G, Value *IsWaiting);
  void runGroup(Function &Callee, const Group &G);
  Value *hideState();
  void closeLoop(BasicBlock *Header);

  static constexpr unsigned Done = 0;

  Function &Kernel;
  const warpwave::Target &Chip;
  IRBuilder<> Builder;
  SmallVector<AllocaInst *> Slots;
  AllocaInst *State = nullptr, *AfterWait = nullptr;
  BasicBlock *Latch = nullptr;
  unsigned States = Done + 1;
  SmallVector<Resumption> Resumptions;
  MapVector<Function *, Group> Groups;
};
} // namespace

BasicBlock *DispatcherBuilder::addBlock(const Twine &Name) {
  return BasicBlock::Create(Kernel.getContext(), Name, &Kernel);
}

AllocaInst *DispatcherBuilder::addSlot(Type *Ty) {
  return Slots.emplace_back(
      IRBuilder<>(&Kernel.front().front()).CreateAlloca(Ty));
}

/// Returns the state in which a lane goes on to the one successor of `From`.
unsigned DispatcherBuilder::addResumption(BasicBlock *From) {
  BasicBlock *To = addBlock("resume");
  BranchInst::Create(From->getSingleSuccessor(), To);
  Resumptions.push_back({States, From, To});
  return States++;
}

/// Replaces `Block`'s terminator.
void DispatcherBuilder::yield(BasicBlock *Block, unsigned Next) {
  Block->getTerminator()->eraseFromParent();
  IRBuilder<> End(Block);
  End.CreateStore(End.getInt32(Next), State);
  End.CreateBr(Latch);
}

/// `Call` is the first of its own block, apart from the loads of its arguments.
void DispatcherBuilder::addWait(CallBase &Call) {
  auto [Entry, IsNew] = Groups.try_emplace(Call.getCalledFunction());
  Group &G = Entry->second;
  if (IsNew) {
    G = {States++, *Rendezvous::get(Call), {}, addSlot(Call.getType())};
    for (Value *Argument : Call.args())
      G.Arguments.push_back(addSlot(Argument->getType()));
  }
  if (G.Meeting.MaskIndex) {
    Value *Mask = Call.getArgOperand(*G.Meeting.MaskIndex);
    G.OnlyMask =
        IsNew || G.OnlyMask == Mask ? dyn_cast<Constant>(Mask) : nullptr;
  }
  BasicBlock *Before = Call.getParent();
  Before->splitBasicBlock(&Call);
  Builder.SetInsertPoint(Before->getTerminator());
  for (auto [Argument, Slot] : zip(Call.args(), G.Arguments))
    Builder.CreateStore(Argument, Slot);
  Builder.CreateStore(Builder.getInt32(addResumption(Before)), AfterWait);
  yield(Before, G.State);
  Builder.SetInsertPoint(&Call);
  Call.replaceAllUsesWith(load(G.Result));
  Call.eraseFromParent();
}

Value *DispatcherBuilder::getBallot(Value *Predicate) {
  return Builder.CreateIntrinsic(Builder.getIntNTy(Chip.getWaveSize()),
                                 Intrinsic::amdgcn_ballot, Predicate);
}

/// The lanes of the wave that wait with the same mask as this one does. Those
/// with another mask are at an operation that comes first.
Value *DispatcherBuilder::findPeers(Value *IsWaiting, Value *Mask) {
  Value *Waiting = getBallot(IsWaiting);
  AllocaInst *Left = addSlot(Waiting->getType()),
             *Peers = addSlot(Waiting->getType());
  Builder.CreateStore(Waiting, Left);
  Builder.CreateStore(Waiting, Peers);
  BasicBlock *Loop = addBlock("masks"), *Rest = addBlock("peers");
  Builder.CreateCondBr(Builder.CreateIsNull(Waiting), Rest, Loop);

  Builder.SetInsertPoint(Loop);
  Value *First =
      Builder.CreateTrunc(Builder.CreateBinaryIntrinsic(
                              Intrinsic::cttz, load(Left), Builder.getTrue()),
                          Builder.getInt32Ty());
  Value *Picked = Builder.CreateIntrinsic(
      Mask->getType(), Intrinsic::amdgcn_readlane, {Mask, First});
  Value *IsSame =
      Builder.CreateAnd(IsWaiting, Builder.CreateICmpEQ(Mask, Picked));
  Value *Same = getBallot(IsSame);
  Builder.CreateStore(Builder.CreateSelect(IsSame, Same, load(Peers)), Peers);
  Builder.CreateStore(Builder.CreateAnd(load(Left), Builder.CreateNot(Same)),
                      Left);
  Builder.CreateCondBr(Builder.CreateIsNull(load(Left)), Rest, Loop);
  Builder.SetInsertPoint(Rest);
  return load(Peers);
}

/// Lanes that have returned are inactive here, so nobody waits for them.
Value *DispatcherBuilder::isReady(const Group &G, Value *IsWaiting) {
  Value *Mask =
      G.Meeting.MaskIndex
          ? Builder.CreateFreeze(load(G.Arguments[*G.Meeting.MaskIndex]))
          : nullptr;
  Value *Present =
      Mask && !G.OnlyMask ? findPeers(IsWaiting, Mask) : getBallot(IsWaiting);
  Value *Missing = Builder.CreateAnd(getBallot(Builder.getTrue()),
                                     Builder.CreateNot(Present));
  if (!G.Meeting.IsBarrier && Chip.hasTwoWarpsPerWave()) {
    Value *High = Builder.CreateIntrinsic(
        Builder.getInt1Ty(), Intrinsic::amdgcn_inverse_ballot,
        Builder.getInt64(~uint64_t(0) << warpSize));
    Missing = Builder.CreateTrunc(
        Builder.CreateSelect(High, Builder.CreateLShr(Missing, warpSize),
                             Missing),
        Builder.getInt32Ty());
  }
  if (Mask)
    Missing = Builder.CreateAnd(Missing, Mask);
  return Builder.CreateAnd(IsWaiting, Builder.CreateIsNull(Missing));
}

void DispatcherBuilder::runGroup(Function &Callee, const Group &G) {
  BasicBlock *Run = addBlock("meet"), *Next = addBlock("met");
  Value *IsWaiting =
      Builder.CreateICmpEQ(load(State), Builder.getInt32(G.State));
  Builder.CreateCondBr(isReady(G, IsWaiting), Run, Next);
  Builder.SetInsertPoint(Run);
  auto Arguments =
      map_to_vector(G.Arguments, [&](AllocaInst *Slot) { return load(Slot); });
  Builder.CreateStore(Builder.CreateCall(&Callee, Arguments), G.Result);
  Builder.CreateStore(load(AfterWait), State);
  Builder.CreateBr(Next);
  Builder.SetInsertPoint(Next);
  hideState();
}

/// If LLVM knew a lane's state, it would branch straight to that state's code,
/// and so restore the original control flow.
Value *DispatcherBuilder::hideState() {
  auto *Ty = FunctionType::get(Builder.getInt32Ty(), Builder.getInt32Ty(),
                               /*isVarArg=*/false);
  CallInst *Hidden = Builder.CreateCall(
      InlineAsm::get(Ty, "", "=v,0", /*hasSideEffects=*/true), load(State));
  Hidden->setConvergent();
  Builder.CreateStore(Hidden, State);
  return Hidden;
}

void DispatcherBuilder::closeLoop(BasicBlock *Header) {
  Builder.SetInsertPoint(Header);
  hideState();
  for (auto &[Callee, G] : Groups)
    runGroup(*Callee, G);
  SwitchInst *Resume = Builder.CreateSwitch(load(State), Latch);
  for (const Resumption &R : Resumptions)
    Resume->addCase(Builder.getInt32(R.State), R.To);

  BasicBlock *Exit = addBlock("done");
  Builder.SetInsertPoint(Latch);
  Builder.CreateCondBr(
      Builder.CreateICmpEQ(hideState(), Builder.getInt32(Done)), Exit, Header);
  Builder.SetInsertPoint(Exit);
  Builder.CreateRetVoid();
}

void DispatcherBuilder::build(const Waits &Found) {
  // Give each wait a block of its own, before values are tied to blocks.
  SmallVector<BasicBlock *> Spins;
  for (auto [From, To] : Found.Backedges)
    Spins.push_back(SplitBlockPredecessors(To, From, ".spin"));
  for (CallBase *Call : Found.Calls)
    Call->getParent()->splitBasicBlock(Call);
  BasicBlock &Entry = Kernel.getEntryBlock();
  Entry.splitBasicBlock(Entry.getTerminator());
  // Any block may be entered from the dispatcher.
  demoteValues(to_vector(make_pointer_range(Kernel)), Slots);
  SmallVector<AllocaInst *> Values = Slots;

  State = addSlot(Builder.getInt32Ty());
  AfterWait = addSlot(Builder.getInt32Ty());
  Latch = addBlock("yield");
  for (BasicBlock &Block : Kernel)
    if (isa_and_present<ReturnInst>(Block.getTerminator()))
      yield(&Block, Done);
  for (BasicBlock *Spin : Spins)
    yield(Spin, addResumption(Spin));
  for (CallBase *Call : Found.Calls)
    addWait(*Call);

  BasicBlock *Header = addBlock("dispatch");
  yield(&Entry, addResumption(&Entry));
  Entry.getTerminator()->setSuccessor(0, Header);
  append_range(Slots, buildFrame(Values, Resumptions));
  if (DISubprogram *Scope = Kernel.getSubprogram())
    Builder.SetCurrentDebugLocation(
        DILocation::get(Kernel.getContext(), 0, 0, Scope));
  closeLoop(Header);

  DominatorTree Dominators(Kernel);
  PromoteMemToReg(Slots, Dominators);
}

void warpwave::buildDispatcher(Function &Kernel, const Waits &Found,
                               const Target &Chip) {
  DispatcherBuilder(Kernel, Chip).build(Found);
}
