//===- HostBody.cpp - Rules for the text of host code ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Checks/BodyVisitor.h"
#include "clang/AST/ASTLambda.h"

using namespace clang;
using namespace warpwave;

/// Whether host code sees only a placeholder for \p V.
static bool livesOnDevice(const VarDecl *V) {
  return V && hasMemorySpace(*V) && !V->hasAttr<HIPManagedAttr>() &&
         !V->getType().isConstQualified();
}

/// To nvcc, a __device__ lambda is never constexpr.
static bool isConstexpr(const FunctionDecl &F) {
  return F.isConstexpr() && !isLambdaCallOperator(&F);
}

namespace {

class HostBodyChecker : public BodyVisitor {
  using BodyVisitor::BodyVisitor;

  /// nvcc checks host code as it is written, and so misses the calls that only
  /// the instantiation of a template reveals.
  bool isChecked(const Expr &Call, const FunctionDecl &Callee) const {
    if (Function.isTemplateInstantiation() || Call.isInstantiationDependent() ||
        Callee.isDependentContext() || D.isUnchecked(Function))
      return false;
    return !D.Opts.RelaxedConstexpr || !isConstexpr(Callee);
  }

  void visitCall(const Expr &Call, const FunctionDecl &Callee) override {
    if (spaceOf(Callee) != Space::Device || !isChecked(Call, Callee))
      return;
    D.reportCall(Call.getExprLoc(),
                 isConstexpr(Callee) ? Message::WrongSideConstexpr
                                     : Message::WrongSideCall,
                 FunctionSpace, Function, Callee);
  }

  void visitAssignment(const Expr &Target) override {
    BodyVisitor::visitAssignment(Target);
    const VarDecl *V = namedVariable(Target);
    if (livesOnDevice(V) && FunctionSpace == Space::Host)
      D.Report(Target.getExprLoc(), Message::DeviceVariableWritten) << V;
  }

  bool VisitImplicitCastExpr(const ImplicitCastExpr *Cast) override {
    const VarDecl *V = namedVariable(*Cast->getSubExpr());
    if (Cast->getCastKind() == CK_LValueToRValue && livesOnDevice(V) &&
        FunctionSpace == Space::Host)
      D.Report(Cast->getExprLoc(), Message::DeviceVariableRead) << V;
    return true;
  }
};

} // namespace

void warpwave::checkHostBody(Dialect &D, const FunctionDecl &F) {
  HostBodyChecker(D, F).run();
}
