//===- Reachability.cpp - What each side compiles -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Emission/Reachability.h"
#include "Checks/Kernels.h"
#include "Syntax/Unroll.h"
#include "clang/AST/CXXInheritance.h"

using namespace clang;
using namespace warpwave;

/// Whether Clang generates code for \p F on \p Side.
static bool isCompiledFor(const FunctionDecl &F, Space Side) {
  if (Side == Space::Device)
    return F.hasAttr<CUDADeviceAttr>() || F.hasAttr<CUDAGlobalAttr>();
  return F.hasAttr<CUDAHostAttr>() || !F.hasAttr<CUDADeviceAttr>();
}

void Reachability::addRoot(FunctionDecl &F) {
  Current = {&F, &F, spaceOf(F), SourceLocation()};
  if (Current.UserSpace == Space::Kernel && Side == Space::Device)
    reach(F, F.getLocation());
  else if (isCompiledFor(F, Side))
    useFunction(F, F.getLocation(), /*IsCall=*/false);
}

void Reachability::addRoot(VarDecl &V) {
  if (Reached.insert(V.getCanonicalDecl()))
    if (VarDecl *Initialized = V.getInitializingDeclaration())
      Queue.push_back({Initialized, &V, Side, SourceLocation()});
}

void Reachability::addVtable(const CXXRecordDecl &Class) {
  if (!Class.isPolymorphic() || !Reached.insert(Class.getCanonicalDecl()))
    return;
  CXXFinalOverriderMap Overriders;
  Class.getFinalOverriders(Overriders);
  for (const auto &[Slot, BySubobject] : Overriders)
    for (const auto &[Subobject, Methods] : BySubobject)
      for (const UniqueVirtualMethod &Entry : Methods)
        if (!Entry.Method->isPureVirtual())
          addRoot(*Entry.Method);
}

void Reachability::addRoots(const Definitions &All) {
  for (FunctionDecl *F : All.Functions)
    if (!F->isDependentContext() &&
        (F->hasAttr<CUDAGlobalAttr>() || F->hasAttr<UsedAttr>() ||
         F->hasAttr<ConstructorAttr>() || F->hasAttr<DestructorAttr>() ||
         !isDiscardableGVALinkage(D.Context.GetGVALinkageForFunction(F))))
      addRoot(*F);
  for (VarDecl *V : All.Variables)
    if (!V->isTemplated() && !V->isStaticLocal() && !V->isConstexpr() &&
        hasMemorySpace(*V) == (Side == Space::Device))
      addRoot(*V);
  for (const CXXRecordDecl *Class : All.Vtables)
    addVtable(*Class);
  run();
}

void Reachability::addUsedByHost(const Reachability &Host) {
  OnlyChecking = true;
  auto Add = [&](const Decl *Used) {
    auto *F = const_cast<FunctionDecl *>(dyn_cast<FunctionDecl>(Used));
    Space S = F ? spaceOf(*F) : Space::Host;
    if (S == Space::Device || S == Space::HostDevice)
      addRoot(*F);
  };
  llvm::for_each(Host.Reached, Add);
  llvm::for_each(Host.Missing, Add);
  run();
}

void Reachability::run() {
  for (; !Queue.empty(); Queue.pop_front()) {
    Current = Queue.front();
    NamedDecl *Definition = Current.Definition;
    if (auto *F = dyn_cast<FunctionDecl>(Definition))
      findIn(*F);
    else
      findIn(cast<VarDecl>(*Definition));
    if (isa<CXXConstructorDecl, CXXDestructorDecl>(Definition))
      addVtable(*cast<CXXMethodDecl>(Definition)->getParent());
  }
}

void Reachability::reach(FunctionDecl &F, SourceLocation Loc) {
  FunctionDecl *Definition = F.getDefinition();
  if (!Definition || !Reached.insert(F.getCanonicalDecl()))
    return;
  if (Side == D.Side && !OnlyChecking && !isCompiledFor(*Definition, Side))
    makeAvailable(F, Space::HostDevice);
  if (Space S = spaceOf(F); S != Space::Inferred)
    Queue.push_back({Definition, Definition, S, SourceLocation()});
  else
    Queue.push_back({Definition, Current.User, Current.UserSpace, Loc});
}

bool Reachability::shouldReport() const {
  return Side == D.Side && !(OnlyChecking && D.isInSystemHeader(*Current.User));
}

void Reachability::reportHostFunction(const FunctionDecl &F,
                                      SourceLocation Loc) {
  const auto *Caller = dyn_cast<FunctionDecl>(Current.User);
  if (!Caller) {
    D.Report(Loc, Message::WrongSideInitializer) << Current.User << &F;
    return;
  }
  Space S = Current.UserSpace;
  if (isDeviceOnly(S))
    D.reportCall(Loc, Message::WrongSideCall, S, *Caller, F);
  else if (!D.isUnchecked(*Caller))
    D.reportCall(Loc,
                 S == Space::HostDevice ? Message::HostCall
                                        : Message::UncheckedCall,
                 S, *Caller, F);
}

void Reachability::useFunction(FunctionDecl &F, SourceLocation Loc,
                               bool IsCall) {
  if (Current.Loc.isValid())
    Loc = Current.Loc;
  Space S = spaceOf(F);
  if (S == Space::Kernel) {
    // It may be defined elsewhere.
    lowerLaunchBounds(D, F);
    if (!IsCall && &F != Current.Definition)
      KernelUses.addEscape(F);
    return;
  }
  // Both sides can compile a constexpr function. Whether they may is a matter
  // for the checks of the text.
  if (runsOn(S, Side) || F.isConstexpr())
    return reach(F, Loc);

  if (!OnlyChecking)
    Missing.insert(F.getCanonicalDecl());
  if (!shouldReport())
    return;
  if (Side == Space::Device)
    return reportHostFunction(F, Loc);
  // The checks of the text make the other calls errors.
  const auto *Caller = dyn_cast<FunctionDecl>(Current.User);
  if (IsCall && Caller && !D.isUnchecked(*Caller) &&
      (Caller->isTemplateInstantiation() || Current.Loc.isValid() ||
       isa<CXXDestructorDecl>(F)))
    D.reportCall(Loc, Message::UncheckedCall, Current.UserSpace, *Caller, F);
}

/// Whether the device has storage for \p V, which is used by \p User.
static bool existsOnDevice(const VarDecl &V, const Decl &User) {
  if (hasMemorySpace(V) || isHostConstant(V))
    return true;
  // Only its type matters.
  if (V.isInStdNamespace() && V.getName() == "nothrow")
    return true;
  const FunctionDecl *Owner =
      V.isStaticLocal() ? enclosingFunction(V) : nullptr;
  return Owner && (Owner == &User || runsOn(spaceOf(*Owner), Space::Device));
}

void Reachability::useVariable(VarDecl &V, SourceLocation Loc,
                               bool NeedsStorage) {
  // A constant may hold the address of a function.
  if (V.isConstexpr() && !V.getType()->isArithmeticType() &&
      Reached.insert(V.getCanonicalDecl()))
    if (VarDecl *Initialized = V.getInitializingDeclaration())
      Queue.push_back({Initialized, Current.User, Space::HostDevice, Loc});

  if (Side == Space::Device && NeedsStorage && shouldReport() &&
      !existsOnDevice(V, *Current.Definition)) {
    D.Report(Loc, Message::HostVariable) << &V;
    D.Report.noteDeclaration(V);
  }
}

void Reachability::visit(Stmt *&Statement) {
  if (auto *Launch = dyn_cast<CUDAKernelCallExpr>(Statement))
    KernelUses.addLaunch(*Launch);
  if (Side != Space::Device)
    return;
  if (auto *Loop = dyn_cast<AttributedStmt>(Statement)) {
    Statement = dropBadUnrollCount(D, *Loop);
  } else if (isa<CUDAKernelCallExpr>(Statement)) {
    // With separate compilation, nvcc would accept it.
    if (shouldReport() &&
        !(OnlyChecking && D.S.getLangOpts().GPURelocatableDeviceCode))
      D.Report(Statement->getBeginLoc(), Message::DeviceLaunch);
  } else if (auto *Throw = dyn_cast<CXXThrowExpr>(Statement)) {
    // In a constexpr host function, it becomes a rethrow, which traps.
    if (Throw->getSubExpr() && Current.UserSpace == Space::Host)
      *Throw->child_begin() = nullptr;
  }
}
