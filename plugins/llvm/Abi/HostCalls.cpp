//===- HostCalls.cpp - Send Clang's calls to HIP to the shim --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Passes.h"
#include "Toolkit.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace llvm;
using namespace warpwave;

static constexpr std::pair<StringLiteral, StringLiteral> ShimNames[] = {
    {"__hipRegisterFunction", "__warpwaveRegisterFunction"},
    {"__hipRegisterVar", "__warpwaveRegisterVar"},
    {"__hipRegisterManagedVar", "__warpwaveRegisterManagedVar"},
    {"__hipUnregisterFatBinary", "__warpwaveUnregisterFatBinary"},
    {"__hipPushCallConfiguration", "__warpwavePushCallConfiguration"},
    {"__hipPopCallConfiguration", "__warpwavePopCallConfiguration"},
    {"hipLaunchKernel", "cudaLaunchKernel"},
    {"hipLaunchKernel_spt", "cudaLaunchKernel_ptsz"},
};

/// The program may call \p Name itself, so a plain renaming would clash.
static void redirect(Function &Old, StringRef Name) {
  FunctionCallee New = Old.getParent()->getOrInsertFunction(
      Name, Old.getFunctionType(), Old.getAttributes());
  Old.replaceAllUsesWith(New.getCallee());
  Old.eraseFromParent();
}

/// Also tells the shim which capability to report, and where a static
/// libcudart can look for the rest of the toolkit.
static void redirectRegistration(Function &Old, unsigned CudaArch) {
  for (User *U : make_early_inc_range(Old.users())) {
    auto *Call = cast<CallInst>(U);
    IRBuilder<> Builder(Call);
    Type *Ptr = Builder.getPtrTy();
    FunctionCallee New = Old.getParent()->getOrInsertFunction(
        "__warpwaveRegisterFatBinary", Ptr, Ptr, Builder.getInt32Ty(), Ptr);
    Call->replaceAllUsesWith(Builder.CreateCall(
        New, {Call->getArgOperand(0), Builder.getInt32(CudaArch),
              Builder.CreateGlobalString(getToolkitFolder())}));
    Call->eraseFromParent();
  }
  Old.eraseFromParent();
}

/// A program's own static constructors may launch kernels, so registration
/// takes one of the priorities below 101, which are the implementation's.
static void registerEarly(Module &M) {
  transformGlobalCtors(M, [](Constant *Entry) -> Constant * {
    auto *Fields = cast<ConstantStruct>(Entry);
    if (Fields->getOperand(1)->getName() != "__hip_module_ctor")
      return Entry;
    return ConstantStruct::get(
        Fields->getType(),
        ConstantInt::get(Fields->getOperand(0)->getType(), 90),
        Fields->getOperand(1), Fields->getOperand(2));
  });
}

PreservedAnalyses RedirectHostCallsPass::run(Module &M,
                                             ModuleAnalysisManager &) {
  for (auto [HipName, ShimName] : ShimNames)
    if (Function *F = M.getFunction(HipName))
      redirect(*F, ShimName);
  // Clang defines this in every unit, even in those that have no ID to append.
  if (GlobalVariable *UnitId = M.getNamedGlobal("__hip_cuid_"))
    UnitId->setLinkage(GlobalValue::InternalLinkage);
  if (Function *F = M.getFunction("__hipRegisterFatBinary")) {
    redirectRegistration(*F, CudaArch);
    registerEarly(M);
  }
  return PreservedAnalyses::none();
}
