//===- Lambdas.cpp - Rules for extended lambdas ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Checks/Lambdas.h"
#include "Checks/Types.h"
#include "clang/AST/ASTLambda.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;
using namespace warpwave;

void warpwave::checkLambdaDeclaration(Dialect &D, const CXXMethodDecl &Call) {
  Space Written = writtenSpace(Call);
  if (Written == Space::Inferred || D.isInSystemHeader(Call))
    return;
  const Attr *Keyword = Call.getAttr<CUDADeviceAttr>();
  if (!Keyword)
    Keyword = Call.getAttr<CUDAHostAttr>();
  SourceLocation Loc = Keyword->getLocation();

  FunctionTypeLoc Type = Call.getFunctionTypeLoc();
  SourceLocation Parameters = Type.getLParenLoc();
  if (!D.Opts.ExtendedLambda)
    D.Report(Loc, Message::LambdaNeedsFlag);
  else if (Parameters != Type.getRParenLoc() &&
           D.S.getSourceManager().isBeforeInTranslationUnit(Parameters, Loc))
    D.Report(Loc, Message::LambdaAnnotationPlace);
  else if (Call.isConstexpr() && extendedLambdaSpace(*Call.getParent()))
    D.Report(Loc, Message::ExtendedLambdaCannot)
        << spelling(Written) << "be constexpr";
}

static bool isInaccessible(const Decl &D) {
  return D.getAccess() == AS_private || D.getAccess() == AS_protected;
}

/// nvcc names an extended lambda by the address of the function around it.
/// Completes the sentence "it cannot ...", or returns nothing.
static StringRef findFaultInPlace(const FunctionDecl &Outer) {
  if (isa<CXXConstructorDecl, CXXDestructorDecl>(Outer))
    return "be inside a constructor or destructor";
  if (enclosingFunction(Outer))
    return "be inside a member of a local class";
  if (Outer.getDeclaredReturnType()->getContainedAutoType())
    return "be inside a function with a deduced return type";
  for (const Decl *Scope = &Outer; Scope->getDeclContext()->isRecord();
       Scope = cast<Decl>(Scope->getDeclContext()))
    if (isInaccessible(*Scope))
      return "be inside a private or protected member";
  return "";
}

namespace {

/// Finds the variables whose first mention is in a branch of 'if constexpr'.
struct FirstMentions : ConstDynamicRecursiveASTVisitor {
  bool TraverseIfStmt(const IfStmt *If) override {
    TraverseStmt(If->getInit());
    TraverseStmt(If->getConditionVariableDeclStmt());
    TraverseStmt(If->getCond());
    llvm::SaveAndRestore Guard(InBranch, InBranch || If->isConstexpr());
    return TraverseStmt(If->getThen()) && TraverseStmt(If->getElse());
  }

  bool VisitDeclRefExpr(const DeclRefExpr *Ref) override {
    IsInBranch.try_emplace(Ref->getDecl(), InBranch);
    return true;
  }

  bool InBranch = false;
  llvm::DenseMap<const ValueDecl *, bool> IsInBranch;
};

} // namespace

static bool isPackElement(const ValueDecl &Variable) {
  const auto *F = dyn_cast<FunctionDecl>(Variable.getDeclContext());
  const FunctionDecl *Pattern =
      F ? F->getTemplateInstantiationPattern() : nullptr;
  return Pattern && llvm::any_of(Pattern->parameters(), [&](ParmVarDecl *P) {
           return P->isParameterPack() &&
                  P->getLocation() == Variable.getLocation();
         });
}

static void checkCaptures(Dialect &D, const CXXRecordDecl &Closure, Space S) {
  auto Cannot = [&](SourceLocation Loc, StringRef What) {
    D.Report(Loc, Message::ExtendedLambdaCannot) << spelling(S) << What;
  };
  if (Closure.getLambdaCaptureDefault() == LCD_ByRef)
    return Cannot(Closure.getLocation(), "capture by reference");

  FirstMentions Mentions;
  Mentions.TraverseStmt(Closure.getLambdaCallOperator()->getBody());
  for (const LambdaCapture &Capture : Closure.captures()) {
    if (!Capture.capturesVariable())
      continue;
    const ValueDecl &Variable = *Capture.getCapturedVar();
    SourceLocation Loc = Capture.getLocation();
    if (Capture.getCaptureKind() == LCK_ByRef)
      Cannot(Loc, "capture by reference");
    else if (Variable.isInitCapture() && S == Space::HostDevice)
      Cannot(Loc, "have an init-capture");
    else if (isPackElement(Variable))
      Cannot(Loc, "capture an element of a pack");
    else if (Capture.isImplicit() && Mentions.IsInBranch.lookup(&Variable))
      Cannot(Loc, "first capture a variable inside 'if constexpr'");
    else if (Closure.isDependentContext())
      continue;
    else if (auto Hidden = findHiddenType(Variable.getType()))
      D.Report(Loc, Message::ExtendedLambdaType)
          << Hidden->Type << Hidden->Reason;
  }
}

void warpwave::checkExtendedLambda(Dialect &D, const CXXRecordDecl &Closure) {
  std::optional<Space> S = extendedLambdaSpace(Closure);
  if (!S || D.isInSystemHeader(Closure))
    return;
  SourceLocation Loc = Closure.getLocation();
  auto Cannot = [&](StringRef What) {
    D.Report(Loc, Message::ExtendedLambdaCannot) << spelling(*S) << What;
  };

  if (Closure.isGenericLambda() && S == Space::HostDevice)
    Cannot("be generic");
  checkCaptures(D, Closure, *S);

  const FunctionDecl *Outer = enclosingFunction(Closure);
  for (; Outer && isLambdaCallOperator(Outer);
       Outer = enclosingFunction(*Outer)) {
    const CXXRecordDecl &Around = *cast<CXXMethodDecl>(Outer)->getParent();
    if (extendedLambdaSpace(Around))
      return Cannot("be inside another extended lambda");
    if (Around.isGenericLambda())
      return Cannot("be inside a generic lambda");
  }
  if (!Outer)
    return Cannot("be outside a function");
  if (StringRef Fault = findFaultInPlace(*Outer); !Fault.empty())
    return Cannot(Fault);
  if (const TemplateArgumentList *List = Outer->getTemplateSpecializationArgs())
    if (std::optional<HiddenType> Hidden = findHiddenType(List->asArray()))
      D.Report(Loc, Message::ExtendedLambdaType)
          << Hidden->Type << Hidden->Reason;
}

void warpwave::numberExtendedLambdas(ArrayRef<CXXRecordDecl *> Closures) {
  // Far above the numbers that Clang gives.
  constexpr unsigned FirstNumber = 100000;
  llvm::DenseMap<const DeclContext *, unsigned> Counts;
  llvm::DenseSet<const CXXRecordDecl *> Numbered;
  for (CXXRecordDecl *Closure : Closures) {
    if (Closure->isDependentContext() || !extendedLambdaSpace(*Closure))
      continue;
    // The lambdas around it are part of its name.
    while (Closure && Numbered.insert(Closure).second) {
      DeclContext *Parent = Closure->getDeclContext();
      CXXRecordDecl::LambdaNumbering Numbering = Closure->getLambdaNumbering();
      Numbering.ManglingNumber = FirstNumber + Counts[Parent]++;
      Closure->setLambdaNumbering(Numbering);
      Closure = isLambdaCallOperator(Parent)
                    ? cast<CXXMethodDecl>(Parent)->getParent()
                    : nullptr;
    }
  }
}

/// nvcc tells host code the return type of a __device__ lambda only if it is
/// written out, and does not mention a parameter.
static bool hasPreservedReturnType(const CXXMethodDecl &Call) {
  QualType Result = Call.getDeclaredReturnType();
  return !Call.getParent()->isGenericLambda() &&
         !Result->getContainedAutoType() && !isa<DecltypeType>(Result);
}

void warpwave::answerLambdaTraits(ClassTemplateSpecializationDecl &Class) {
  if (Class.getName() != "__warpwave_closure" || !Class.isCompleteDefinition())
    return;
  const CXXRecordDecl *Closure =
      Class.getTemplateArgs()[0].getAsType()->getAsCXXRecordDecl();
  std::optional<Space> S =
      Closure ? extendedLambdaSpace(*Closure) : std::nullopt;
  if (!S)
    return;

  ASTContext &Context = Class.getASTContext();
  auto Affirm = [&](StringRef Name) {
    auto *Answer =
        Class.lookup(&Context.Idents.get(Name)).find_first<EnumConstantDecl>();
    llvm::APSInt Value = Answer->getInitVal();
    Answer->setInitVal(Context, Value = 1);
  };
  Affirm(S == Space::Device ? "__is_device" : "__is_host_device");
  if (S == Space::Device &&
      hasPreservedReturnType(*Closure->getLambdaCallOperator()))
    Affirm("__has_preserved_return_type");
}
