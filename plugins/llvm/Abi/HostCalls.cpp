//===- HostCalls.cpp - Send Clang's calls to HIP to the shim --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Passes.h"
#include "Toolkit.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"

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

PreservedAnalyses RedirectHostCallsPass::run(Module &M,
                                             ModuleAnalysisManager &) {
  for (auto [HipName, ShimName] : ShimNames)
    if (Function *F = M.getFunction(HipName))
      redirect(*F, ShimName);
  if (Function *F = M.getFunction("__hipRegisterFatBinary"))
    redirectRegistration(*F, CudaArch);
  return PreservedAnalyses::none();
}
