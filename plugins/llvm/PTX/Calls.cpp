//===- Calls.cpp - Questions about callers, and inlining ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "PTX/Calls.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;
using namespace warpwave;

bool warpwave::isKernel(const Function &F) {
  return F.getCallingConv() == CallingConv::AMDGPU_KERNEL && !F.isDeclaration();
}

FunctionSet warpwave::findUsers(Value &V) {
  FunctionSet Users;
  for (User *U : V.users()) {
    if (auto *I = dyn_cast<Instruction>(U))
      Users.insert(I->getFunction());
    else if (isa<ConstantExpr>(U))
      Users.insert_range(findUsers(*U));
  }
  return Users;
}

SmallVector<CallBase *> warpwave::findCalls(Function &F) {
  SmallVector<CallBase *> Calls;
  for (Use &U : F.uses())
    if (auto *Call = dyn_cast<CallBase>(U.getUser());
        Call && Call->isCallee(&U))
      Calls.push_back(Call);
  return Calls;
}

FunctionSet warpwave::withCallers(FunctionSet Functions) {
  for (size_t Index = 0; Index < Functions.size(); ++Index)
    for (CallBase *Call : findCalls(*Functions[Index]))
      Functions.insert(Call->getFunction());
  return Functions;
}

FunctionSet warpwave::findKernelsThatReach(FunctionSet Functions) {
  Functions = withCallers(std::move(Functions));
  auto IsPointedTo = [](Function *F) {
    return !isKernel(*F) &&
           F->hasAddressTaken(nullptr, /*IgnoreCallbackUses=*/false,
                              /*IgnoreAssumeLikeCalls=*/true,
                              /*IngoreLLVMUsed=*/true);
  };
  if (any_of(Functions, IsPointedTo))
    Functions.insert_range(make_pointer_range(*Functions.front()->getParent()));
  Functions.remove_if([](Function *F) { return !isKernel(*F); });
  return Functions;
}

bool warpwave::isRecursive(Function &F) {
  FunctionSet Callers;
  for (CallBase *Call : findCalls(F))
    Callers.insert(Call->getFunction());
  return withCallers(std::move(Callers)).contains(&F);
}

bool warpwave::forceInline(CallBase &Call) {
  InlineFunctionInfo Info;
  Function *Callee = Call.getCalledFunction();
  return Callee && !Callee->isVarArg() &&
         InlineFunction(Call, Info, /*MergeAttributes=*/true).isSuccess();
}

void warpwave::flatten(Function &Kernel, const FunctionSet &Callees) {
  SmallPtrSet<Function *, 8> Inlinable;
  for (Function *Callee : Callees)
    if (!Callee->isDeclaration() && !isRecursive(*Callee))
      Inlinable.insert(Callee);
  for (bool Changed = true; Changed;) {
    SmallVector<CallBase *> Calls;
    for (Instruction &I : instructions(Kernel))
      if (auto *Call = dyn_cast<CallBase>(&I);
          Call && Inlinable.contains(Call->getCalledFunction()))
        Calls.push_back(Call);
    Changed = false;
    for (CallBase *Call : reverse(Calls))
      Changed |= forceInline(*Call);
  }
}

void warpwave::eraseCall(CallBase &Call) {
  if (!Call.use_empty())
    Call.replaceAllUsesWith(Constant::getNullValue(Call.getType()));
  if (auto *Branch = dyn_cast<CallBrInst>(&Call)) {
    for (BasicBlock *Target : Branch->getIndirectDests())
      Target->removePredecessor(Call.getParent());
    BranchInst::Create(Branch->getDefaultDest(), Call.getIterator());
  }
  Call.eraseFromParent();
}
