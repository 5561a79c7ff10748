//===- SharedRegisters.cpp - Registers between asm statements -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// nvcc pastes asm statements into one PTX function, so a carry or a register
// can pass from one to the next, also out of a function that it inlines. The
// parser makes each such register a global. Here it becomes a local of each
// function, once no call lies between a store and the load that sees it.
//
//===----------------------------------------------------------------------===//

#include "PTX/Calls.h"
#include "PTX/Passes.h"
#include "warpwave/Import/Import.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/Transforms/Utils/PromoteMemToReg.h"

using namespace llvm;
using namespace warpwave;

/// Walks back from each load to the stores that it may see, and returns the
/// calls that it would have to enter or leave on the way.
static SetVector<CallBase *> findCrossedCalls(GlobalVariable &Register) {
  FunctionSet Touching = withCallers(findUsers(Register));
  SetVector<CallBase *> Crossed;
  SmallPtrSet<BasicBlock *, 16> Visited;
  SmallPtrSet<Function *, 8> Left;
  SmallVector<Instruction *> Starts;
  for (User *U : Register.users())
    if (auto *Load = dyn_cast<LoadInst>(U))
      Starts.push_back(Load);

  // Another load stops the walk too, since it has a walk of its own.
  auto Stops = [&](Instruction &I) {
    auto *Call = dyn_cast<CallBase>(&I);
    if (!Call || !Touching.contains(Call->getCalledFunction()))
      return getLoadStorePointerOperand(&I) == &Register;
    Crossed.insert(Call);
    return true;
  };
  while (!Starts.empty()) {
    Instruction *Start = Starts.pop_back_val();
    BasicBlock *Block = Start->getParent();
    if (any_of(
            make_range(std::next(Start->getReverseIterator()), Block->rend()),
            Stops))
      continue;
    if (Block->isEntryBlock() && Left.insert(Block->getParent()).second)
      Crossed.insert_range(findCalls(*Block->getParent()));
    for (BasicBlock *Predecessor : predecessors(Block))
      if (Visited.insert(Predecessor).second)
        Starts.push_back(Predecessor->getTerminator());
  }
  return Crossed;
}

static bool inlineCrossedCalls(GlobalVariable &Register) {
  DenseMap<Function *, bool> Recursive;
  bool Changed = false;
  for (CallBase *Call : findCrossedCalls(Register)) {
    Function *Callee = Call->getCalledFunction();
    if (!Callee)
      continue;
    auto [Entry, IsNew] = Recursive.try_emplace(Callee);
    if (IsNew)
      Entry->second = isRecursive(*Callee);
    Changed |= !Entry->second && forceInline(*Call);
  }
  return Changed;
}

PreservedAnalyses PromoteSharedRegistersPass::run(Module &M,
                                                  ModuleAnalysisManager &) {
  SmallVector<GlobalVariable *> Registers;
  for (GlobalVariable &Global : M.globals())
    if (Global.getName().starts_with(mlir::ptx::sharedRegisterPrefix))
      Registers.push_back(&Global);
  if (Registers.empty())
    return PreservedAnalyses::all();

  for (GlobalVariable *Register : Registers)
    while (inlineCrossedCalls(*Register))
      ;

  MapVector<Function *, SmallVector<AllocaInst *>> Locals;
  for (GlobalVariable *Register : Registers) {
    DenseMap<Function *, AllocaInst *> Slots;
    for (Use &U : make_early_inc_range(Register->uses())) {
      Function *F = cast<Instruction>(U.getUser())->getFunction();
      AllocaInst *&Slot = Slots[F];
      if (!Slot) {
        IRBuilder<> Builder(&F->front().front());
        Slot = Locals[F].emplace_back(
            Builder.CreateAlloca(Register->getValueType()));
        Builder.CreateStore(Constant::getNullValue(Register->getValueType()),
                            Slot);
      }
      U.set(Slot);
    }
    Register->eraseFromParent();
  }
  for (auto &[F, Slots] : Locals) {
    DominatorTree Dominators(*F);
    PromoteMemToReg(Slots, Dominators);
  }
  return PreservedAnalyses::none();
}
