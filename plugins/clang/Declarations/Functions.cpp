//===- Functions.cpp - Function declarations ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Declarations/Functions.h"
#include "Checks/Kernels.h"
#include "Checks/Lambdas.h"
#include "clang/AST/ASTLambda.h"
#include "clang/Sema/SemaCUDA.h"

using namespace clang;
using namespace warpwave;

static DeclContextLookupResult namesakesOf(FunctionDecl &F) {
  return F.getDeclContext()->getRedeclContext()->lookup(F.getDeclName());
}

/// Whether Clang itself takes \p F for a device function, which may overload a
/// host function with the same signature.
static bool isOverloadedBySpace(const FunctionDecl &F) {
  const auto *Device = F.getAttr<CUDADeviceAttr>();
  return Device && !F.hasAttr<CUDAHostAttr>() &&
         (!Device->isImplicit() || F.isImplicit());
}

static void overloadBySpace(FunctionDecl &F) {
  F.dropAttr<CUDAHostAttr>();
  F.getAttr<CUDADeviceAttr>()->setImplicit(false);
}

static bool haveSameSignature(Sema &S, FunctionDecl &New, FunctionDecl &Old) {
  if (New.getNumParams() != Old.getNumParams())
    return false;
  return !S.IsOverload(&New, &Old, /*UseMemberUsingDeclRules=*/false,
                       /*ConsiderCudaAttrs=*/false);
}

/// A friend in a class template cannot be compared with its namesakes until the
/// class is instantiated.
static bool isDependentFriend(const FunctionDecl &F) {
  return F.getLexicalDeclContext()->isDependentContext() &&
         F.getLexicalDeclContext()->isRecord() &&
         F.getDeclContext()->isFileContext() &&
         F.getDescribedFunctionTemplate();
}

static bool isExplicitSpecialization(const FunctionDecl &F) {
  unsigned Lists = F.getNumTemplateParameterLists();
  return Lists && !F.getDescribedFunctionTemplate() &&
         F.getTemplateParameterList(Lists - 1)->empty();
}

/// Whether "#pragma clang force_cuda_host_device" is on.
static bool isHostDeviceForced(Sema &S) {
  if (!S.CUDA().PopForceHostDevice())
    return false;
  S.CUDA().PushForceHostDevice();
  return true;
}

/// Clang has yet to choose the template, so all candidates have to be kernels.
static bool specializesKernel(FunctionDecl &F) {
  DeclContextLookupResult Namesakes = namesakesOf(F);
  return !Namesakes.empty() && llvm::all_of(Namesakes, [](NamedDecl *Namesake) {
    const FunctionDecl *Old = Namesake->getAsFunction();
    return Old && Old->hasAttr<CUDAGlobalAttr>();
  });
}

/// Whether \p F declares one of nvcc's built-in functions again. They are C
/// functions: those of the C library, and the intrinsics without overloads.
static bool redeclaresBuiltin(Dialect &D, FunctionDecl &F) {
  if (!F.getIdentifier() || F.getDescribedFunctionTemplate() ||
      !F.getDeclContext()->isTranslationUnit())
    return false;
  SmallVector<FunctionDecl *> Overloads;
  bool IsInCLibrary = false;
  for (NamedDecl *Namesake : namesakesOf(F)) {
    auto *Old = dyn_cast<FunctionDecl>(Namesake);
    if (Old && isOverloadedBySpace(*Old) && D.isInToolkit(Old->getLocation()))
      Overloads.push_back(Old);
    else if (Old && Old->isExternC() && D.isInSystemHeader(*Old))
      IsInCLibrary = true;
  }
  return (IsInCLibrary || Overloads.size() == 1) &&
         llvm::any_of(Overloads, [&](FunctionDecl *Old) {
           return haveSameSignature(D.S, F, *Old);
         });
}

/// A program may define a built-in function, but the device keeps nvcc's. So
/// \p F becomes an overload for the host, or one that is never chosen.
static void yieldToBuiltin(Dialect &D, FunctionDecl &F) {
  if (writtenSpace(F) == Space::HostDevice) {
    F.dropAttr<CUDADeviceAttr>();
    return;
  }
  Expr *False = D.S.ActOnCXXBoolLiteral(F.getLocation(), tok::kw_false).get();
  F.addAttr(EnableIfAttr::CreateImplicit(D.Context, False,
                                         "the built-in function is used"));
}

void FunctionDeclarations::mergeWithEarlier(FunctionDecl &F) {
  Space Written = writtenSpace(F);
  for (NamedDecl *Namesake : namesakesOf(F)) {
    FunctionDecl *Old = Namesake->getAsFunction();
    if (!Old || Old->hasAttr<CUDAGlobalAttr>())
      continue;
    Space Earlier = writtenSpace(*Old);
    bool BySpace = isOverloadedBySpace(*Old);
    if (!BySpace && Earlier == Written)
      continue;
    if (BySpace && (Written | Space::Host) == Space::Host)
      continue;

    if (!haveSameSignature(D.S, F, *Old)) {
      if (isDependentFriend(F) && Written == Space::Inferred && !BySpace &&
          isa<FunctionTemplateDecl>(Namesake) &&
          F.getNumParams() == Old->getNumParams())
        addWrittenSpace(F, Earlier, F.getLocation());
      continue;
    }

    // The program declares a function of the C library for the device. Each
    // side keeps its own.
    if (BySpace || (Old->isExternC() && Earlier == Space::Inferred &&
                    D.isInSystemHeader(*Old) && !D.isInSystemHeader(F))) {
      if (Written == Space::HostDevice && D.Side == Space::Host)
        F.dropAttr<CUDADeviceAttr>();
      else if (Written != Space::Host)
        overloadBySpace(F);
      return;
    }

    addWrittenSpace(F, Earlier, F.getLocation());
    for (FunctionDecl *Decl : Old->redecls()) {
      addWrittenSpace(*Decl, Written, F.getLocation());
      present(*Decl, Earlier | Written);
    }
    return;
  }
}

void FunctionDeclarations::present(FunctionDecl &F, Space S) {
  if (S == Space::Device || S == Space::HostDevice ||
      (S == Space::Host && F.isConstexpr()))
    addWrittenSpace(F, Space::HostDevice, SourceLocation());

  // On the host, Clang leaves an inline function alone until it is needed.
  if (D.Side == Space::Host && S == Space::Device) {
    if (!F.isInlined())
      MadeInline.insert(&F);
    F.setImplicitlyInline();
  } else if (MadeInline.erase(&F)) {
    F.setImplicitlyInline(false);
  }
}

void FunctionDeclarations::declare(FunctionDecl &F) {
  if (D.UncheckedPragma.isValid() &&
      D.S.getSourceManager().isBeforeInTranslationUnit(D.UncheckedPragma,
                                                       F.getLocation())) {
    D.Unchecked.insert(&F);
    D.UncheckedPragma = SourceLocation();
  }

  bool IsLambda = isLambdaCallOperator(&F);
  if (D.isInToolkit(F.getLocation()) && !IsLambda) {
    if (writtenSpace(F) == Space::Device)
      overloadBySpace(F);
    return;
  }

  bool IsSpecialization = isExplicitSpecialization(F);
  if (IsSpecialization && writtenSpace(F) == Space::Inferred &&
      specializesKernel(F))
    F.addAttr(CUDAGlobalAttr::Create(D.Context, F.getLocation()));
  checkKernelDeclaration(D, F);
  if (F.hasAttr<CUDAGlobalAttr>() || isOverloadedBySpace(F))
    return;
  if (F.isMain() && F.hasAttr<CUDADeviceAttr>())
    D.Report(F.getLocation(), Message::DeviceMain);

  if (!IsLambda && isHostDeviceForced(D.S))
    addWrittenSpace(F, Space::HostDevice, F.getLocation());
  if (IsSpecialization)
    beginSpecialization(F);
  else if (D.Opts.has(Rule::Builtins) && F.hasAttr<CUDADeviceAttr>() &&
           redeclaresBuiltin(D, F))
    yieldToBuiltin(D, F);
  if (IsLambda)
    checkLambdaDeclaration(D, cast<CXXMethodDecl>(F));
  else if (D.Opts.has(Rule::Redeclarations))
    mergeWithEarlier(F);
  if (!isOverloadedBySpace(F))
    present(F, writtenSpace(F));
}

/// Clang wants a specialization in the space of its template, so what it says
/// is hidden until Clang has matched the two.
void FunctionDeclarations::beginSpecialization(FunctionDecl &F) {
  auto Hide = [&](FunctionDecl &Specialization) {
    Hidden.emplace_back(&Specialization, writtenSpace(Specialization));
    for (FunctionDecl *Decl : Specialization.redecls())
      Decl->dropAttrs<CUDAHostAttr, CUDADeviceAttr>();
  };
  Hide(F);

  // F may redeclare a device specialization of a host template.
  for (NamedDecl *Namesake : namesakesOf(F)) {
    auto *Template = dyn_cast<FunctionTemplateDecl>(Namesake);
    if (!Template || Template->getTemplatedDecl()->hasAttr<CUDADeviceAttr>())
      continue;
    for (FunctionDecl *Earlier : Template->specializations())
      if (Earlier->hasAttr<CUDADeviceAttr>() && !isOverloadedBySpace(*Earlier))
        Hide(*Earlier);
  }
}

void FunctionDeclarations::completeSpecialization() {
  for (auto [F, Written] : Hidden) {
    for (FunctionDecl *Decl : F->redecls()) {
      addWrittenSpace(*Decl, Written, F->getLocation());
      present(*Decl, writtenSpace(*Decl));
    }
  }
  Hidden.clear();
}

void FunctionDeclarations::finish() {
  D.S.UndefinedButUsed.remove_if([&](const auto &Entry) {
    const auto *F = dyn_cast<FunctionDecl>(Entry.first);
    return F && D.Side == Space::Host && spaceOf(*F) == Space::Device;
  });
}
