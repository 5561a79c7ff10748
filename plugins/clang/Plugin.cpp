//===- Plugin.cpp - nvcc's dialect of C++, in Clang -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Internals/AsmConstraints.h"
#include "Syntax/AsmSyntax.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendPluginRegistry.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;
using namespace warpwave;

namespace {

class DialectAction : public PluginASTAction {
  ActionType getActionType() override { return AddBeforeMainAction; }

  bool ParseArgs(const CompilerInstance &CI,
                 const std::vector<std::string> &Args) override {
    return CI.getLangOpts().CUDA;
  }

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &CI,
                                                 StringRef) override {
    if (CI.getLangOpts().CUDAIsDevice)
      acceptPtxConstraints(CI.getTarget());
    Preprocessor &PP = CI.getPreprocessor();
    PP.setTokenWatcher([&PP, Busy = false](const Token &Tok) mutable {
      if (Busy || Tok.isNot(tok::kw_asm))
        return;
      llvm::SaveAndRestore Guard(Busy, true);
      TokenCursor Tokens(PP, Tok);
      rewriteAsm(Tokens);
    });
    return std::make_unique<ASTConsumer>();
  }
};

} // namespace

static FrontendPluginRegistry::Add<DialectAction>
    Registration("warpwave", "nvcc's dialect of C++");
