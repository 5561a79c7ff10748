//===- KernelContext.cpp - What only a kernel's body can do ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "PTX/Calls.h"
#include "PTX/DeferredErrors.h"
#include "PTX/Passes.h"
#include "warpwave/Conversion/PTXToROCDL.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace llvm;
using namespace warpwave;
namespace names = mlir::ptx::names;

static void inlineIntoKernels(Function &Needy) {
  FunctionSet Path = withCallers(findUsers(Needy));
  for (Function *F : Path)
    if (isKernel(*F))
      flatten(*F, Path);
}

/// s_endpgm would end the whole wave, but a return ends only its own lanes.
static void lowerExit(Function &Exit) {
  inlineIntoKernels(Exit);
  for (CallBase *Call : findCalls(Exit)) {
    if (!isKernel(*Call->getFunction()))
      continue;
    BasicBlock *Block = Call->getParent();
    Block->splitBasicBlock(Call->getNextNode());
    Block->getTerminator()->eraseFromParent();
    IRBuilder<>(Call).CreateRetVoid();
    Call->eraseFromParent();
  }
  if (!Exit.isDeclaration())
    return;
  Exit.setLinkage(GlobalValue::LinkOnceODRLinkage);
  defineAsError(Exit,
                {"PTX's 'exit' cannot end a thread from a function that is "
                 "recursive or called through a pointer"});
}

/// All threads store the zeros, since a block may have just one.
static void clearBarriers(GlobalVariable &Barriers) {
  constexpr StringLiteral IsCleared = "ptx-clears-barriers";
  for (Function *Kernel : findKernelsThatReach(findUsers(Barriers))) {
    if (Kernel->hasFnAttribute(IsCleared))
      continue;
    Kernel->addFnAttr(IsCleared);
    BasicBlock &Entry = Kernel->getEntryBlock();
    IRBuilder<> Builder(&Entry, Entry.getFirstNonPHIOrDbgOrAlloca());
    SyncScope::ID Block =
        Kernel->getContext().getOrInsertSyncScopeID("workgroup");
    Builder.CreateStore(Constant::getNullValue(Barriers.getValueType()),
                        &Barriers);
    Builder.CreateFence(AtomicOrdering::Release, Block);
    Builder.CreateIntrinsic(Intrinsic::amdgcn_s_barrier, {});
    Builder.CreateFence(AtomicOrdering::Acquire, Block);
  }
}

PreservedAnalyses LowerKernelContextPass::run(Module &M,
                                              ModuleAnalysisManager &) {
  Function *Exit = M.getFunction(names::exit);
  Function *StaticSize =
      Intrinsic::getDeclarationIfExists(&M, Intrinsic::amdgcn_groupstaticsize);
  GlobalVariable *Barriers = M.getNamedGlobal(names::barriers);
  if (Exit)
    lowerExit(*Exit);
  if (StaticSize)
    inlineIntoKernels(*StaticSize);
  if (Barriers)
    clearBarriers(*Barriers);
  return Exit || StaticSize || Barriers ? PreservedAnalyses::none()
                                        : PreservedAnalyses::all();
}
