//===- ExecutionSpace.cpp - Where nvcc lets a function run ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ExecutionSpace.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ASTLambda.h"
#include "clang/AST/Attr.h"

using namespace clang;
using namespace warpwave;

Space warpwave::operator|(Space A, Space B) {
  return Space(llvm::to_underlying(A) | llvm::to_underlying(B));
}

bool warpwave::runsOn(Space S, Space Side) {
  if (S == Space::Kernel)
    return Side == Space::Device;
  return S == Side || S == Space::HostDevice || S == Space::Inferred;
}

StringRef warpwave::spelling(Space S) {
  switch (S) {
  case Space::Host:
    return "__host__";
  case Space::Device:
    return "__device__";
  case Space::Kernel:
    return "__global__";
  case Space::Inferred:
  case Space::HostDevice:
    return "__host__ __device__";
  }
  llvm_unreachable("unknown space");
}

Space warpwave::writtenSpace(const FunctionDecl &F) {
  Space Result = Space::Inferred;
  for (const Attr *A : F.attrs()) {
    if (isa<CUDAGlobalAttr>(A))
      return Space::Kernel;
    if (isa<CUDAHostAttr, CUDADeviceAttr>(A) && A->getLocation().isValid())
      Result = Result | (isa<CUDAHostAttr>(A) ? Space::Host : Space::Device);
  }
  return Result;
}

/// nvcc lets device code call these parts of the standard library.
static bool isOnBothSides(const FunctionDecl &F) {
  if (F.getDeclContext()->isRecord()) {
    const auto *Class = cast<RecordDecl>(F.getDeclContext());
    return Class->isInStdNamespace() && Class->getName() == "initializer_list";
  }
  return F.isConstexpr() && F.getIdentifier() && F.getNumParams() <= 1 &&
         F.isInStdNamespace() &&
         llvm::is_contained({"move", "forward", "is_constant_evaluated"},
                            F.getName());
}

Space warpwave::spaceOf(const FunctionDecl &F) {
  if (F.hasAttr<CUDAGlobalAttr>())
    return Space::Kernel;
  if (F.isImplicit() && !isLambdaCallOperator(&F))
    return Space::Inferred;
  if (F.getCanonicalDecl()->isDefaulted() || F.isConsteval())
    return Space::Inferred;

  Space Written = Space::Inferred;
  for (const FunctionDecl *Decl : F.redecls())
    Written = Written | writtenSpace(*Decl);
  // A definition may add a space after its template's first instantiation.
  if (const FunctionDecl *Pattern = F.getTemplateInstantiationPattern())
    Written = Written | writtenSpace(*Pattern);
  if (Written != Space::Inferred)
    return Written;

  if (!isLambdaCallOperator(&F))
    return isOnBothSides(F) ? Space::HostDevice : Space::Host;

  // A lambda runs where its surroundings do.
  if (const FunctionDecl *Outer = enclosingFunction(F)) {
    Space S = spaceOf(*Outer);
    return S == Space::Kernel ? Space::Device : S;
  }
  Decl *Owner = cast<CXXMethodDecl>(F).getParent()->getLambdaContextDecl();
  return isa_and_nonnull<FieldDecl, ParmVarDecl>(Owner) ? Space::Inferred
                                                        : Space::Host;
}

template <typename AttrT>
static void addAttribute(FunctionDecl &F, SourceLocation Loc) {
  // Clang matches specializations and explicit instantiations with their
  // templates by the attributes that are not implicit.
  if (auto *Old = F.getAttr<AttrT>(); !Old)
    F.addAttr(AttrT::CreateImplicit(F.getASTContext(), Loc));
  else if (Old->getLocation().isInvalid())
    Old->setRange(Loc);
}

void warpwave::addWrittenSpace(FunctionDecl &F, Space Side,
                               SourceLocation Loc) {
  if (Side == Space::Host || Side == Space::HostDevice)
    addAttribute<CUDAHostAttr>(F, Loc);
  if (Side == Space::Device || Side == Space::HostDevice)
    addAttribute<CUDADeviceAttr>(F, Loc);
}

void warpwave::makeAvailable(FunctionDecl &F, Space Side) {
  for (FunctionDecl *Decl : F.redecls())
    addWrittenSpace(*Decl, Side, SourceLocation());
}

const FunctionDecl *warpwave::enclosingFunction(const Decl &D) {
  for (const DeclContext *DC = D.getLexicalDeclContext(); DC;
       DC = DC->getLexicalParent())
    if (const auto *F = dyn_cast<FunctionDecl>(DC))
      return F;
  return nullptr;
}

std::optional<Space>
warpwave::extendedLambdaSpace(const CXXRecordDecl &Closure) {
  const FunctionDecl *Outer = enclosingFunction(Closure);
  if (!Closure.isLambda() || !Outer || isDeviceOnly(spaceOf(*Outer)))
    return std::nullopt;
  Space Written = writtenSpace(*Closure.getLambdaCallOperator());
  if (Written == Space::Device || Written == Space::HostDevice)
    return Written;
  return std::nullopt;
}

bool warpwave::hasMemorySpace(const VarDecl &V) {
  return llvm::any_of(V.getMostRecentDecl()->attrs(), [](const Attr *A) {
    return isa<CUDADeviceAttr, CUDASharedAttr, HIPManagedAttr>(A) ||
           (isa<CUDAConstantAttr>(A) && !A->isImplicit());
  });
}

bool warpwave::isHostConstant(const VarDecl &V) {
  return !hasMemorySpace(V) && llvm::any_of(V.redecls(), [](const VarDecl *D) {
    return D->hasAttr<CUDAConstantAttr>();
  });
}
