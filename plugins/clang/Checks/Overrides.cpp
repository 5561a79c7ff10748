//===- Overrides.cpp - Execution spaces of virtual functions --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Checks/Overrides.h"

using namespace clang;
using namespace warpwave;

/// Unlike other defaulted functions, a virtual one has the space that it says.
static Space spaceOfVirtual(const CXXMethodDecl &Method) {
  if (!Method.isExplicitlyDefaulted())
    return spaceOf(Method);
  Space Written = writtenSpace(Method);
  return Written == Space::Inferred ? Space::Host : Written;
}

static void checkOverride(Dialect &D, const CXXMethodDecl &Method,
                          const CXXMethodDecl &Base) {
  Space New = spaceOfVirtual(Method), Old = spaceOfVirtual(Base);
  if (New == Old || New == Space::Inferred || Old == Space::Inferred)
    return;
  D.Report(Method.getLocation(), Message::OverrideChangesSpace)
      << spelling(New) << &Method << spelling(Old) << &Base;
  D.Report.noteDeclaration(Base);
}

/// Between a host and a device function Clang sees no override at all, and
/// would let the one hide the other.
static void checkHidden(Dialect &D, CXXMethodDecl &Method) {
  Method.getParent()->forallBases([&](const CXXRecordDecl *Class) {
    for (NamedDecl *Namesake : Class->lookup(Method.getDeclName())) {
      auto *Base = dyn_cast<CXXMethodDecl>(Namesake);
      if (Base && Base->isVirtual() &&
          !D.S.IsOverload(&Method, Base, /*UseMemberUsingDeclRules=*/false,
                          /*ConsiderCudaAttrs=*/false))
        checkOverride(D, Method, *Base);
    }
    return true;
  });
}

void warpwave::checkOverrides(Dialect &D, const CXXRecordDecl &Class) {
  if (!Class.isPolymorphic() || Class.isDependentContext() ||
      D.isInSystemHeader(Class))
    return;
  for (CXXMethodDecl *Method : Class.methods()) {
    for (const CXXMethodDecl *Base : Method->overridden_methods())
      checkOverride(D, *Method, *Base);
    if (!Method->size_overridden_methods())
      checkHidden(D, *Method);
  }
}
