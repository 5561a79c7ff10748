//===- DeferredErrors.cpp - Errors that dead code may keep ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "PTX/DeferredErrors.h"
#include "PTX/Calls.h"
#include "PTX/Passes.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/IRBuilder.h"

using namespace llvm;
using namespace warpwave;

static constexpr StringLiteral MessageKey = "ptx-error",
                               ContextKey = "ptx-error-context",
                               CookieKey = "ptx-error-cookie";

void warpwave::defineAsError(Function &F, const DeferredError &Error) {
  F.addFnAttr(MessageKey, Error.Message);
  F.addFnAttr(ContextKey, Error.Context);
  F.addFnAttr(CookieKey, utostr(Error.Cookie));
  F.addFnAttr(Attribute::NoInline);
  F.addFnAttr(Attribute::OptimizeNone);
  IRBuilder<> Builder(BasicBlock::Create(F.getContext(), "", &F));
  Builder.CreateIntrinsic(Intrinsic::trap, {});
  Builder.CreateRetVoid();
}

void warpwave::replaceWithError(CallBase &Call, const DeferredError &Error) {
  IRBuilder<> Builder(&Call);
  Function *Reporter = Function::Create(
      FunctionType::get(Builder.getVoidTy(), false),
      GlobalValue::InternalLinkage, "ptx.error", Call.getModule());
  defineAsError(*Reporter, Error);
  Builder.CreateCall(Reporter);
  eraseCall(Call);
}

static void report(Function &Reporter) {
  LLVMContext &Context = Reporter.getContext();
  uint64_t Cookie = 0;
  Reporter.getFnAttribute(CookieKey).getValueAsString().getAsInteger(10,
                                                                     Cookie);
  Context.diagnose(DiagnosticInfoInlineAsm(
      Cookie, Reporter.getFnAttribute(MessageKey).getValueAsString()));
  StringRef Text = Reporter.getFnAttribute(ContextKey).getValueAsString();
  if (!Text.empty())
    Context.diagnose(
        DiagnosticInfoInlineAsm(Cookie, "in the PTX '" + Text + "'", DS_Note));
}

PreservedAnalyses ReportDeferredErrorsPass::run(Module &M,
                                                ModuleAnalysisManager &) {
  SmallVector<Function *> Reporters;
  for (Function &F : M)
    if (F.hasFnAttribute(MessageKey))
      Reporters.push_back(&F);

  // They were made from the last statement to the first.
  for (Function *Reporter : reverse(Reporters)) {
    if (!findKernelsThatReach(findUsers(*Reporter)).empty())
      report(*Reporter);
    // Separately compiled code may reach it later, when the source is gone.
    Reporter->removeFnAttr(CookieKey);
  }
  return PreservedAnalyses::all();
}
