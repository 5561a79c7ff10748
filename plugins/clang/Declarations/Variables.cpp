//===- Variables.cpp - Variable declarations ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Declarations/Variables.h"
#include "Declarations/Attributes.h"
#include "clang/Sema/SemaCUDA.h"

using namespace clang;
using namespace warpwave;

static StringRef memorySpaceOf(const VarDecl &V) {
  if (V.hasAttr<CUDASharedAttr>())
    return "__shared__";
  if (V.hasAttr<HIPManagedAttr>())
    return "__managed__";
  return V.hasAttr<CUDAConstantAttr>() ? "__constant__" : "__device__";
}

static void checkMemorySpace(Dialect &D, VarDecl &V) {
  SourceLocation Loc = V.getLocation();
  bool IsManaged = V.hasAttr<HIPManagedAttr>();
  if (IsManaged + V.hasAttr<CUDASharedAttr>() + V.hasAttr<CUDAConstantAttr>() >
      1)
    D.Report(Loc, Message::TwoMemorySpaces) << &V;
  if (IsManaged &&
      (V.getType()->isReferenceType() || V.getType().isConstant(D.Context)))
    D.Report(Loc, Message::ManagedType) << &V;
  if (V.getTSCSpec() != TSCS_unspecified)
    D.Report(Loc, Message::DeviceThreadLocal) << memorySpaceOf(V) << &V;
  if (D.isInSystemHeader(V))
    return;
  if (V.isStaticDataMember())
    D.Report(Loc, Message::DeviceDataMember) << &V << memorySpaceOf(V);

  const FunctionDecl *F = enclosingFunction(V);
  if (F && D.Side == Space::Host && !V.hasExternalStorage() &&
      runsOn(spaceOf(*F), Space::Host))
    D.Report(Loc, Message::DeviceVariableOnHost) << memorySpaceOf(V) << &V;
}

static void declareShared(Dialect &D, VarDecl &V) {
  V.dropAttr<CUDADeviceAttr>();
  if (V.hasExternalStorage()) {
    // Programs count on dynamic shared memory being aligned for any vector.
    if (!V.hasAttr<AlignedAttr>())
      V.addAttr(AlignedAttr::CreateImplicit(
          D.Context, /*IsAlignmentExpr=*/true,
          D.S.ActOnIntegerConstant(V.getLocation(), 16).get()));
    return;
  }
  if (!V.isLocalVarDecl())
    return;
  V.setStorageClass(SC_Static);

  // Clang would refuse a constructor, so it learns of the memory space later.
  QualType Element = D.Context.getBaseElementType(V.getType());
  if (Element->isDependentType() || Element->isRecordType()) {
    V.dropAttr<CUDASharedAttr>();
    V.addAttr(AnnotateAttr::CreateImplicit(D.Context, SharedMark, nullptr, 0));
  }
}

void warpwave::declareVariable(Dialect &D, VarDecl &V) {
  // Every source file may define the built-in warpSize as a constant.
  if (V.getIdentifier() && V.getName() == "warpSize" && V.isConstexpr() &&
      V.getDeclContext()->isTranslationUnit())
    V.setImplicitlyInline();

  if (!hasMemorySpace(V))
    return;
  checkMemorySpace(D, V);
  if (V.hasAttr<CUDASharedAttr>())
    declareShared(D, V);
  else if (V.hasLocalStorage())
    D.Report(V.getLocation(), Message::AutomaticDeviceVariable) << &V;
}

bool warpwave::hasDynamicInitializer(Dialect &D, VarDecl &V) {
  const Expr *Init = V.getInit();
  if (!Init || V.hasConstantInitialization() ||
      Init->isConstantInitializer(D.Context, V.getType()->isReferenceType()))
    return false;
  const auto *Construct = dyn_cast<CXXConstructExpr>(Init);
  return !Construct || Construct->getNumArgs() ||
         !D.S.CUDA().isEmptyConstructor(V.getLocation(),
                                        Construct->getConstructor());
}

static bool hasWrittenInitializer(const VarDecl &V) {
  if (!V.getInit())
    return false;
  const auto *Construct =
      dyn_cast<CXXConstructExpr>(V.getInit()->IgnoreImplicit());
  return !Construct || V.getInitStyle() != VarDecl::CallInit ||
         Construct->getParenOrBraceRange().isValid();
}

void warpwave::finishSharedVariable(Dialect &D, VarDecl &V) {
  if (!findMark(V, SharedMark) || V.getDeclContext()->isDependentContext())
    return;
  dropMark(V, SharedMark);
  V.addAttr(CUDASharedAttr::Create(D.Context, V.getLocation()));

  const auto *Class =
      V.getType()->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  if (hasWrittenInitializer(V))
    D.Report(V.getLocation(), Message::SharedInitializer) << &V;
  else if (D.Side == Space::Device && Class &&
           (hasDynamicInitializer(D, V) ||
            !D.S.CUDA().isEmptyDestructor(V.getLocation(),
                                          Class->getDestructor())))
    D.Report(V.getLocation(), Message::SharedNotConstructed) << &V;
}
