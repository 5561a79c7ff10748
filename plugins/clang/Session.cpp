//===- Session.cpp - One compilation --------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Session.h"
#include "Checks/Lambdas.h"
#include "Declarations/Variables.h"
#include "Diagnostics/Pragmas.h"
#include "Emission/Finish.h"
#include "Internals/DeclarationHook.h"
#include "clang/Sema/ExternalSemaSource.h"
#include "clang/Sema/TemplateInstCallback.h"

using namespace clang;
using namespace warpwave;

namespace {

struct InstantiationObserver : TemplateInstantiationCallback {
  using Context = Sema::CodeSynthesisContext;

  explicit InstantiationObserver(Session &Owner) : Owner(Owner) {}

  void initialize(const Sema &) override {}
  void finalize(const Sema &) override {}
  void atTemplateBegin(const Sema &, const Context &Step) override {
    if (Step.Kind == Context::TemplateInstantiation)
      Owner.beginInstantiation(*Step.Entity);
  }
  void atTemplateEnd(const Sema &, const Context &Step) override {
    if (Step.Kind == Context::TemplateInstantiation)
      Owner.endInstantiation(*Step.Entity);
  }

  Session &Owner;
};

/// Clang makes this call after the last instantiation, and just before it gives
/// the errors that it has held back.
struct EndObserver : ExternalSemaSource {
  explicit EndObserver(Session &Owner) : Owner(Owner) {}

  void
  ReadDeclsToCheckForDeferredDiags(llvm::SmallSetVector<Decl *, 4> &) override {
    Owner.finish();
  }

  Session &Owner;
};

} // namespace

Session::Session(Sema &S, const Options &Opts)
    : D(S, Opts), Filter(D), Overloads(D), Tokens(D), Functions(D) {
  addPragmaHandlers(D);
  installDeclarationHook(S, [this](NamedDecl &New) { declare(New); });
  S.getPreprocessor().setTokenWatcher([this](const Token &Tok) { watch(Tok); });
  S.TemplateInstCallbacks.push_back(
      std::make_unique<InstantiationObserver>(*this));
  S.addExternalSource(llvm::makeIntrusiveRefCnt<EndObserver>(*this));
}

Session::~Session() {
  removeDeclarationHook(D.S);
  D.S.getPreprocessor().setTokenWatcher(nullptr);
  D.S.TemplateInstCallbacks.clear();
}

void Session::watch(const Token &Tok) {
  Functions.completeSpecialization();
  Overloads.followParser();
  Tokens.watch(Tok);
  // At the end of a precompiled header, Clang does not call finish().
  if (Tok.is(tok::eof) && D.S.TUKind == TU_Prefix)
    removeDeclarationHook(D.S);
}

/// A deduction guide is never called, so it serves both sides. Clang has just
/// marked one that names a single side as invalid.
static void widenDeductionGuide(CXXDeductionGuideDecl &Guide) {
  if (Guide.hasAttr<CUDAHostAttr>() == Guide.hasAttr<CUDADeviceAttr>())
    return;
  Guide.setInvalidDecl(false);
  addWrittenSpace(Guide, Space::HostDevice, SourceLocation());
}

void Session::declare(NamedDecl &Declaration) {
  if (auto *Guide = dyn_cast<CXXDeductionGuideDecl>(&Declaration);
      Guide && D.Opts.has(Rule::Leniency))
    widenDeductionGuide(*Guide);
  if (Declaration.isInvalidDecl())
    return;
  if (auto *F = dyn_cast<FunctionDecl>(&Declaration))
    Functions.declare(*F);
  else if (auto *V = dyn_cast<VarDecl>(&Declaration))
    declareVariable(D, *V);
  Tokens.declare(Declaration);
}

void Session::beginInstantiation(Decl &Entity) {
  if (auto *F = dyn_cast<FunctionDecl>(&Entity)) {
    Overloads.beginInstantiation(*F);
    Filter.beginInstantiation(*F);
  }
}

void Session::endInstantiation(Decl &Entity) {
  if (auto *F = dyn_cast<FunctionDecl>(&Entity))
    Overloads.endInstantiation(*F);
  else if (auto *Class = dyn_cast<ClassTemplateSpecializationDecl>(&Entity))
    answerLambdaTraits(*Class);
}

void Session::finish() {
  if (std::exchange(IsFinished, true))
    return;
  removeDeclarationHook(D.S);
  Functions.finish();
  // The rules need a sound AST, and Clang's held errors need the rules.
  if (D.S.getDiagnostics().hasUncompilableErrorOccurred()) {
    D.S.DeviceDeferredDiags.clear();
    return;
  }

  Definitions All;
  All.add(*D.Context.getTranslationUnitDecl());
  for (Decl *Declaration : Announced)
    All.add(*Declaration);
  All.Vtables.insert_range(Vtables);
  finishTranslationUnit(D, All);
}
