//===- Finish.cpp - The end of the translation unit -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Emission/Finish.h"
#include "Checks/BodyVisitor.h"
#include "Checks/Kernels.h"
#include "Checks/Lambdas.h"
#include "Checks/Overrides.h"
#include "Declarations/Variables.h"
#include "Emission/Reachability.h"
#include "clang/AST/ASTConsumer.h"

using namespace clang;
using namespace warpwave;

static void finishDeclarations(Dialect &D, const Definitions &All) {
  for (VarDecl *V : All.Variables)
    finishSharedVariable(D, *V);
  for (const CXXRecordDecl *Class : All.Classes)
    checkOverrides(D, *Class);
  for (const CXXRecordDecl *Closure : All.Closures)
    checkExtendedLambda(D, *Closure);
  numberExtendedLambdas(All.Closures.getArrayRef());
  for (FunctionDecl *F : All.Functions) {
    if (F->hasAttr<CUDAGlobalAttr>() && !F->isDependentContext()) {
      checkKernelDefinition(D, *F);
      lowerLaunchBounds(D, *F);
    }
  }
}

static void checkBodies(Dialect &D, const Definitions &All,
                        const Reachability &Code) {
  for (const FunctionDecl *F : All.Functions) {
    if (D.isInSystemHeader(*F))
      continue;
    Space S = spaceOf(*F);
    if (S == Space::Inferred || !runsOn(S, D.Side))
      continue;
    if (D.Side == Space::Host)
      checkHostBody(D, *F);
    else if (!F->isDependentContext())
      checkDeviceBody(D, *F, Code.isReached(*F));
  }
}

/// Clang has held back errors by its own idea of execution spaces. Drops those
/// that the plugin has judged, and those in functions of the other side.
static void dropHeldErrors(Dialect &D) {
  for (auto &[F, Held] : D.S.DeviceDeferredDiags) {
    bool IsOtherSide = !runsOn(spaceOf(*F), D.Side);
    bool Drop = false;
    llvm::erase_if(Held, [&](const PartialDiagnosticAt &Entry) {
      unsigned ID = Entry.second.getDiagID();
      if (!D.S.getDiagnostics().getDiagnosticIDs()->isNote(ID))
        Drop = ID == diag::err_ref_bad_target ||
               (IsOtherSide &&
                (!F->isConstexpr() || ID == diag::err_cuda_device_exceptions));
      return Drop;
    });
  }
}

/// Defines \p Missing, for this side only, as a function that ends the program.
static void defineAsTrap(Dialect &D, FunctionDecl &Missing, Stmt *Trap) {
  FunctionDecl *F = Missing.getDefinition();
  if (!F)
    F = Missing.getMostRecentDecl();
  // On the host, a definition would displace the C library's.
  if (D.Side == Space::Host && !F->hasAttr<CUDAHostAttr>() &&
      (F->isExternC() || F->hasAttr<AsmLabelAttr>() ||
       F->isReplaceableGlobalAllocationFunction() ||
       F->isReservedGlobalPlacementOperator()))
    return;

  makeAvailable(*F, Space::HostDevice);
  for (FunctionDecl *Decl : F->redecls()) {
    Decl->setImplicitlyInline();
    Decl->dropAttrs<GNUInlineAttr, ConstAttr, PureAttr>();
  }
  if (F->getTemplateSpecializationKind() ==
      TSK_ExplicitInstantiationDeclaration)
    F->setTemplateSpecializationKind(TSK_ImplicitInstantiation);
  if (auto *Constructor = dyn_cast<CXXConstructorDecl>(F))
    Constructor->setNumCtorInitializers(0);
  F->setBody(Trap);
  D.S.getASTConsumer().HandleTopLevelDecl(DeclGroupRef(F));
}

static void defineMissing(Dialect &D, ArrayRef<FunctionDecl *> Missing) {
  const auto *Model =
      D.Context.getTranslationUnitDecl()
          ->lookup(&D.Context.Idents.get("__warpwave_wrong_side"))
          .find_first<FunctionDecl>();
  if (Model)
    for (FunctionDecl *F : Missing)
      defineAsTrap(D, *F, Model->getBody());
}

void warpwave::finishTranslationUnit(Dialect &D, const Definitions &All) {
  finishDeclarations(D, All);

  Reachability Code(D, D.Side);
  Code.addRoots(All);
  if (D.Side == Space::Device) {
    Reachability Host(D, Space::Host);
    Host.addRoots(All);
    Code.addUsedByHost(Host);
    Host.KernelUses.inferBounds(D);
  } else {
    Code.KernelUses.inferBounds(D);
  }
  checkBodies(D, All, Code);

  dropHeldErrors(D);
  // A source that includes a precompiled header may need the real bodies.
  if (D.S.TUKind == TU_Complete)
    defineMissing(D, Code.Missing.getArrayRef());
}
