//===- Attributes.cpp - The attributes behind CUDA's keywords -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// These only record what was written. Functions.cpp and Variables.cpp apply the
// rules, once a declaration has all its attributes.
//
//===----------------------------------------------------------------------===//

#include "Declarations/Attributes.h"
#include "ExecutionSpace.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Sema/ParsedAttr.h"
#include "clang/Sema/Sema.h"

using namespace clang;
using namespace warpwave;

const AnnotateAttr *warpwave::findMark(const Decl &D, StringRef Mark) {
  for (const auto *A : D.specific_attrs<AnnotateAttr>())
    if (A->getAnnotation() == Mark)
      return A;
  return nullptr;
}

void warpwave::dropMark(Decl &D, StringRef Mark) {
  while (const AnnotateAttr *A = findMark(D, Mark)) {
    llvm::erase(D.getAttrs(), A);
    if (D.getAttrs().empty())
      D.dropAttrs();
  }
}

static VarDecl *asVariable(Decl *D) {
  return isa<ParmVarDecl>(D) ? nullptr : dyn_cast<VarDecl>(D);
}

namespace {

/// A keyword that nvcc ignores, with a warning, where it has no meaning.
class Keyword : public ParsedAttrInfo {
protected:
  Keyword(const char *Attribute, StringRef Name)
      : Syntax{ParsedAttr::AS_GNU, Attribute}, Name(Name) {
    Spellings = Syntax;
  }

  /// Returns whether the keyword means something on \p D.
  virtual bool apply(Decl *D, SourceRange Range) const = 0;

private:
  AttrHandling handleDeclAttribute(Sema &S, Decl *D,
                                   const ParsedAttr &A) const final {
    if (apply(D, A.getRange()))
      return AttributeApplied;
    S.Diag(A.getLoc(), diag::warn_attribute_ignored) << Name;
    return AttributeNotApplied;
  }

  Spelling Syntax;
  StringRef Name;
};

struct HostKeyword : Keyword {
  HostKeyword() : Keyword("warpwave_host", "__host__") {}

  bool apply(Decl *D, SourceRange Range) const override {
    auto *F = dyn_cast<FunctionDecl>(D);
    if (F)
      addWrittenSpace(*F, Space::Host, Range.getBegin());
    return F;
  }
};

struct DeviceKeyword : Keyword {
  DeviceKeyword() : Keyword("warpwave_device", "__device__") {}

  bool apply(Decl *D, SourceRange Range) const override {
    if (auto *F = dyn_cast<FunctionDecl>(D)) {
      addWrittenSpace(*F, Space::Device, Range.getBegin());
      return true;
    }
    if (!asVariable(D))
      return false;
    D->dropAttr<CUDADeviceAttr>();
    D->addAttr(CUDADeviceAttr::Create(D->getASTContext(), Range));
    return true;
  }
};

struct SharedKeyword : Keyword {
  SharedKeyword() : Keyword("warpwave_shared", "__shared__") {}

  bool apply(Decl *D, SourceRange Range) const override {
    if (!asVariable(D))
      return false;
    D->addAttr(CUDASharedAttr::Create(D->getASTContext(), Range));
    return true;
  }
};

} // namespace

static ParsedAttrInfoRegistry::Add<HostKeyword> Host("warpwave_host", "");
static ParsedAttrInfoRegistry::Add<DeviceKeyword> Device("warpwave_device", "");
static ParsedAttrInfoRegistry::Add<SharedKeyword> Shared("warpwave_shared", "");
