//===- BodyVisitor.cpp - The evaluated text of a function -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Checks/BodyVisitor.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;
using namespace warpwave;

const VarDecl *warpwave::namedVariable(const Expr &E) {
  const auto *Ref = dyn_cast<DeclRefExpr>(E.IgnoreParens());
  return Ref ? dyn_cast<VarDecl>(Ref->getDecl()) : nullptr;
}

void BodyVisitor::run() {
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Function))
    for (const CXXCtorInitializer *Init : Constructor->inits())
      if (Init->isWritten())
        TraverseStmt(Init->getInit());
  TraverseStmt(Function.getBody());
}

bool BodyVisitor::TraverseDecl(const Decl *Declaration) {
  if (!Declaration || isa<RecordDecl, FunctionDecl>(Declaration))
    return true;
  const auto *V = dyn_cast<VarDecl>(Declaration);
  bool IsConstant =
      !V || V->isConstexpr() ||
      (V->getType().isConstant(D.Context) && !Function.isDependentContext() &&
       V->hasInit() && V->evaluateValue());
  llvm::SaveAndRestore Guard(InConstant, InConstant || IsConstant);
  return ConstDynamicRecursiveASTVisitor::TraverseDecl(Declaration);
}

bool BodyVisitor::TraverseTypeLoc(TypeLoc Type, bool TraverseQualifier) {
  if (Type &&
      (Type.getAs<DecltypeTypeLoc>() || Type.getAs<TypeOfExprTypeLoc>()))
    return true;
  llvm::SaveAndRestore Guard(InConstant, true);
  return ConstDynamicRecursiveASTVisitor::TraverseTypeLoc(Type,
                                                          TraverseQualifier);
}

bool BodyVisitor::TraverseStmt(const Stmt *Statement) {
  if (!Statement || isa<UnaryExprOrTypeTraitExpr, CXXNoexceptExpr, RequiresExpr,
                        SubstNonTypeTemplateParmExpr>(Statement))
    return true;
  if (const auto *Lambda = dyn_cast<LambdaExpr>(Statement)) {
    for (auto [Capture, Init] :
         llvm::zip(Lambda->captures(), Lambda->capture_inits()))
      if (Lambda->isInitCapture(&Capture))
        TraverseStmt(Init);
    return true;
  }
  if (const auto *Attributed = dyn_cast<AttributedStmt>(Statement))
    return TraverseStmt(Attributed->getSubStmt());
  if (const auto *If = dyn_cast<IfStmt>(Statement); If && If->isConstexpr()) {
    TraverseStmt(If->getInit());
    {
      llvm::SaveAndRestore Guard(InConstant, true);
      TraverseStmt(If->getCond());
    }
    return TraverseStmt(If->getNondiscardedCase(D.Context).value_or(nullptr));
  }

  inspect(*Statement);
  llvm::SaveAndRestore Guard(InConstant,
                             InConstant || isa<ConstantExpr>(Statement));
  return ConstDynamicRecursiveASTVisitor::TraverseStmt(Statement);
}

void BodyVisitor::inspect(const Stmt &Statement) {
  if (const auto *Call = dyn_cast<CallExpr>(&Statement)) {
    if (const FunctionDecl *Callee = Call->getDirectCallee())
      visitCall(*Call, *Callee);
    for (const Expr *Argument : Call->arguments())
      checkNarrowing(*Argument->IgnoreImplicit());
  } else if (const auto *Construct = dyn_cast<CXXConstructExpr>(&Statement)) {
    visitCall(*Construct, *Construct->getConstructor());
  } else if (const auto *Cast = dyn_cast<CXXFunctionalCastExpr>(&Statement)) {
    checkNarrowing(*Cast->getSubExpr()->IgnoreImplicit());
  } else if (const auto *Loop = dyn_cast<CXXForRangeStmt>(&Statement)) {
    if (const DeclStmt *Begin = Loop->getBeginStmt())
      TraverseStmt(cast<VarDecl>(Begin->getSingleDecl())->getInit());
  } else if (const auto *Binary = dyn_cast<BinaryOperator>(&Statement)) {
    if (Binary->isAssignmentOp())
      visitAssignment(*Binary->getLHS());
  } else if (const auto *Unary = dyn_cast<UnaryOperator>(&Statement)) {
    if (Unary->isIncrementDecrementOp())
      visitAssignment(*Unary->getSubExpr());
  }
}

void BodyVisitor::visitAssignment(const Expr &Target) {
  const VarDecl *V = namedVariable(Target);
  if (V && V->hasAttr<CUDAConstantAttr>())
    D.Report(Target.getExprLoc(), Message::AssignsConstant) << V;
}

/// \p E is an argument or a temporary. If it is an aggregate, nvcc allows no
/// narrowing in its braces.
void BodyVisitor::checkNarrowing(const Expr &E) {
  const auto *List = dyn_cast<InitListExpr>(&E);
  if (!List || !List->getType()->isRecordType())
    return;
  for (const Expr *Element : List->inits())
    if (auto Found = D.Narrowings.find(Element->getBeginLoc());
        Found != D.Narrowings.end() && isa<ImplicitCastExpr>(Element))
      D.Report(Found->first, Message::Narrowing) << Found->second;
}
