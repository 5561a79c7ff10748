//===- Uses.cpp - What compiled code refers to ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Emission/Uses.h"
#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/ExprConcepts.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;
using namespace warpwave;

void UseFinder::push(Stmt *&Statement) {
  if (Statement)
    Worklist.push_back({&Statement, InConstant});
}

void UseFinder::pushRoot(Stmt *Statement) {
  push(Roots.emplace_back(Statement));
}

void UseFinder::pushVariable(VarDecl &V) {
  if (V.hasAttr<CUDASharedAttr>() || V.hasExternalStorage())
    return;
  llvm::SaveAndRestore Guard(InConstant, InConstant || V.isConstexpr());
  pushRoot(V.getInit());
  destroy(V.getType(), V.getLocation());
  if (auto *Decomposition = dyn_cast<DecompositionDecl>(&V))
    for (BindingDecl *Binding : Decomposition->flat_bindings())
      if (VarDecl *Holder = Binding->getHoldingVar())
        pushVariable(*Holder);
}

void UseFinder::call(FunctionDecl *F, SourceLocation Loc) {
  if (F && !F->isTrivial() && !InConstant)
    useFunction(*F, Loc, /*IsCall=*/true);
}

void UseFinder::destroy(QualType Type, SourceLocation Loc) {
  const auto *Class = Type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  if (Class && Class->hasDefinition())
    call(Class->getDestructor(), Loc);
}

void UseFinder::useName(ValueDecl &Named, SourceLocation Loc,
                        NonOdrUseReason Reason) {
  if (Reason == NOUR_Unevaluated)
    return;
  if (auto *F = dyn_cast<FunctionDecl>(&Named))
    useFunction(*F, Loc, /*IsCall=*/false);
  else if (auto *V = dyn_cast<VarDecl>(&Named); V && V->hasGlobalStorage())
    useVariable(*V, Loc, Reason == NOUR_None && !InConstant);
}

bool UseFinder::searchCall(CallExpr &Call) {
  if (Call.isUnevaluatedBuiltinCall(Context))
    return false;
  FunctionDecl *Callee = Call.getDirectCallee();
  if (!Callee)
    return true;
  call(Callee, Call.getExprLoc());
  if (auto *Member =
          dyn_cast<MemberExpr>(Call.getCallee()->IgnoreParenImpCasts()))
    pushRoot(Member->getBase());
  for (Stmt *&Argument : llvm::drop_begin(Call.children()))
    push(Argument);
  return false;
}

bool UseFinder::search(Stmt &Statement) {
  if (isa<UnaryExprOrTypeTraitExpr, CXXNoexceptExpr, RequiresExpr>(Statement))
    return false;
  if (auto *Call = dyn_cast<CallExpr>(&Statement))
    return searchCall(*Call);
  if (auto *Ref = dyn_cast<DeclRefExpr>(&Statement)) {
    useName(*Ref->getDecl(), Ref->getLocation(), Ref->isNonOdrUse());
  } else if (auto *Member = dyn_cast<MemberExpr>(&Statement)) {
    useName(*Member->getMemberDecl(), Member->getMemberLoc(),
            Member->isNonOdrUse());
  } else if (auto *Declarations = dyn_cast<DeclStmt>(&Statement)) {
    for (Decl *D : Declarations->decls())
      if (auto *V = dyn_cast<VarDecl>(D))
        pushVariable(*V);
    return false;
  } else if (auto *Construct = dyn_cast<CXXConstructExpr>(&Statement)) {
    if (!Construct->isElidable())
      call(Construct->getConstructor(), Construct->getLocation());
  } else if (auto *Inherited = dyn_cast<CXXInheritedCtorInitExpr>(&Statement)) {
    call(Inherited->getConstructor(), Inherited->getLocation());
  } else if (auto *Temporary = dyn_cast<CXXBindTemporaryExpr>(&Statement)) {
    destroy(Temporary->getType(), Temporary->getExprLoc());
  } else if (auto *New = dyn_cast<CXXNewExpr>(&Statement)) {
    call(New->getOperatorNew(), New->getExprLoc());
  } else if (auto *Delete = dyn_cast<CXXDeleteExpr>(&Statement)) {
    destroy(Delete->getDestroyedType(), Delete->getExprLoc());
    call(Delete->getOperatorDelete(), Delete->getExprLoc());
  } else if (auto *Argument = dyn_cast<CXXDefaultArgExpr>(&Statement)) {
    pushRoot(Argument->getExpr());
  } else if (auto *Default = dyn_cast<CXXDefaultInitExpr>(&Statement)) {
    pushRoot(Default->getExpr());
  } else if (auto *List = dyn_cast<InitListExpr>(&Statement)) {
    pushRoot(List->getArrayFiller());
  } else if (auto *Loop = dyn_cast<ArrayInitLoopExpr>(&Statement)) {
    pushRoot(Loop->getCommonExpr()->getSourceExpr());
  } else if (auto *Typeid = dyn_cast<CXXTypeidExpr>(&Statement)) {
    return Typeid->isPotentiallyEvaluated();
  } else if (auto *Lambda = dyn_cast<LambdaExpr>(&Statement)) {
    for (Expr *Init : Lambda->capture_inits())
      pushRoot(Init);
    return false;
  } else if (auto *If = dyn_cast<IfStmt>(&Statement)) {
    if (!If->isConstexpr())
      return true;
    pushRoot(If->getInit());
    pushRoot(If->getNondiscardedCase(Context).value_or(nullptr));
    return false;
  } else if (isa<ConstantExpr>(Statement)) {
    InConstant = true;
  }
  return true;
}

void UseFinder::drain() {
  while (!Worklist.empty()) {
    Pending Next = Worklist.pop_back_val();
    InConstant = Next.IsConstant;
    visit(*Next.Statement);
    // The first child comes last, so that diagnostics are in source order.
    size_t First = Worklist.size();
    if (search(**Next.Statement))
      for (Stmt *&Child : (*Next.Statement)->children())
        push(Child);
    std::reverse(Worklist.begin() + First, Worklist.end());
  }
  Roots.clear();
  InConstant = false;
}

void UseFinder::findIn(FunctionDecl &F) {
  pushRoot(F.getBody());
  if (auto *Constructor = dyn_cast<CXXConstructorDecl>(&F)) {
    for (CXXCtorInitializer *Init : Constructor->inits())
      pushRoot(Init->getInit());
  } else if (auto *Destructor = dyn_cast<CXXDestructorDecl>(&F)) {
    const CXXRecordDecl &Class = *Destructor->getParent();
    for (const CXXBaseSpecifier &Base : Class.bases())
      destroy(Base.getType(), F.getLocation());
    if (!Class.isUnion())
      for (const FieldDecl *Field : Class.fields())
        destroy(Field->getType(), F.getLocation());
  } else if (auto *Method = dyn_cast<CXXMethodDecl>(&F);
             Method && Method->isLambdaStaticInvoker()) {
    // The body of the invoker is a placeholder for a call of the lambda.
    CXXMethodDecl *Operator = Method->getParent()->getLambdaCallOperator();
    if (FunctionTemplateDecl *Generic =
            Operator->getDescribedFunctionTemplate())
      for (FunctionDecl *Instance : Generic->specializations())
        call(Instance, F.getLocation());
    else
      call(Operator, F.getLocation());
  }
  drain();
}

void UseFinder::findIn(VarDecl &V) {
  pushVariable(V);
  drain();
}
