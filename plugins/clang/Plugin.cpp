//===- Plugin.cpp - nvcc's dialect of C++, in Clang -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The plugin's entry point. docs/dialect.md lists the rules, and explains how
// the folders beside this file divide the work.
//
//===----------------------------------------------------------------------===//

#include "Internals/AsmConstraints.h"
#include "Internals/DeferredCodeGen.h"
#include "Session.h"
#include "clang/Basic/Version.h"
#include "clang/Frontend/FrontendPluginRegistry.h"
#include "clang/Sema/SemaConsumer.h"
#include "llvm-c/Core.h"

using namespace clang;
using namespace warpwave;

static bool generatesCode(frontend::ActionKind Action) {
  using namespace frontend;
  return llvm::is_contained(
      {EmitAssembly, EmitBC, EmitCodeGenOnly, EmitLLVM, EmitLLVMOnly, EmitObj},
      Action);
}

/// The code in Internals/ depends on the details of one release.
static bool checkVersion(DiagnosticsEngine &Diags) {
  unsigned Major, Minor, Patch;
  LLVMGetVersion(&Major, &Minor, &Patch);
  if (Major == CLANG_VERSION_MAJOR && Minor == CLANG_VERSION_MINOR)
    return true;
  Diags.Report(
      Diags.getCustomDiagID(DiagnosticsEngine::Error,
                            "Warpwave was built for Clang " CLANG_VERSION_STRING
                            ", and cannot run in Clang %0.%1"))
      << Major << Minor;
  return false;
}

namespace {

class DialectConsumer : public SemaConsumer {
public:
  DialectConsumer(Options Opts, bool GeneratesCode)
      : Opts(std::move(Opts)), GeneratesCode(GeneratesCode) {}

  void InitializeSema(Sema &S) override {
    if (GeneratesCode)
      deferCodeGeneration(S.getASTConsumer(), *this);
    Active.emplace(S, Opts);
  }

  bool HandleTopLevelDecl(DeclGroupRef Group) override {
    if (Active)
      llvm::append_range(Active->Announced, Group);
    return true;
  }

  void HandleInterestingDecl(DeclGroupRef) override {}

  void HandleCXXStaticMemberVarInstantiation(VarDecl *V) override {
    Active->Announced.push_back(V);
  }

  void HandleTagDeclDefinition(TagDecl *Tag) override {
    // Only a class with virtual functions has rules of its own.
    if (auto *Class = dyn_cast<CXXRecordDecl>(Tag);
        Active && Class && Class->hasDefinition() && Class->isPolymorphic())
      Active->Announced.push_back(Class);
  }

  void HandleVTable(CXXRecordDecl *Class) override {
    Active->Vtables.push_back(Class);
  }

  void HandleTranslationUnit(ASTContext &) override {
    Active->finish();
    Active.reset();
  }

private:
  Options Opts;
  bool GeneratesCode;
  std::optional<Session> Active;
};

class DialectAction : public PluginASTAction {
  ActionType getActionType() override { return AddBeforeMainAction; }

  bool ParseArgs(const CompilerInstance &CI,
                 const std::vector<std::string> &Args) override {
    return CI.getLangOpts().CUDA && checkVersion(CI.getDiagnostics()) &&
           Opts.parse(CI, Args);
  }

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &CI,
                                                 StringRef) override {
    if (CI.getLangOpts().CUDAIsDevice)
      acceptPtxConstraints(CI.getTarget());
    return std::make_unique<DialectConsumer>(
        Opts, generatesCode(CI.getFrontendOpts().ProgramAction));
  }

  Options Opts;
};

} // namespace

static FrontendPluginRegistry::Add<DialectAction>
    Registration("warpwave", "nvcc's dialect of C++");
