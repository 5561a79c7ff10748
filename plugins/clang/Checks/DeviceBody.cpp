//===- DeviceBody.cpp - Rules for the text of device code -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Checks/AsmOperands.h"
#include "Checks/BodyVisitor.h"
#include "Declarations/Variables.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;
using namespace warpwave;

namespace {

class DeviceBodyChecker : public BodyVisitor {
public:
  DeviceBodyChecker(Dialect &D, const FunctionDecl &F, bool IsUsed)
      : BodyVisitor(D, F), IsUsed(IsUsed) {}

private:
  void visitCall(const Expr &Call, const FunctionDecl &Callee) override {
    if (const auto *Method = dyn_cast<CXXMethodDecl>(&Callee);
        Method && Method->isTrivial())
      for (const Stmt *Argument : Call.children())
        allowCopy(cast<Expr>(*Argument));

    // nvcc checks these calls even in constant expressions and unused
    // functions.
    if (!Callee.isConstexpr() || spaceOf(Callee) != Space::Host ||
        D.Opts.RelaxedConstexpr || D.isUnchecked(Function))
      return;
    D.reportCall(Call.getExprLoc(),
                 isDeviceOnly(FunctionSpace) ? Message::WrongSideConstexpr
                                             : Message::ConstexprCall,
                 FunctionSpace, Function, Callee);
  }

  /// Notes that only the value of the object that \p E denotes is needed.
  void allowCopy(const Expr &E) {
    const Expr *Inner =
        E.IgnoreParenNoopCasts(D.Context)->IgnoreParenBaseCasts();
    if (const auto *Member = dyn_cast<MemberExpr>(Inner)) {
      allowCopy(*Member->getBase());
    } else if (const auto *Choice = dyn_cast<ConditionalOperator>(Inner)) {
      allowCopy(*Choice->getTrueExpr());
      allowCopy(*Choice->getFalseExpr());
    } else if (const auto *Comma = dyn_cast<BinaryOperator>(Inner)) {
      allowCopy(*Comma->getRHS());
    } else {
      Copied.insert(Inner);
    }
  }

  bool VisitCastExpr(const CastExpr *Cast) override {
    if (Cast->getCastKind() == CK_LValueToRValue ||
        Cast->getCastKind() == CK_ToVoid)
      allowCopy(*Cast->getSubExpr());
    return true;
  }

  bool TraverseStmt(const Stmt *Statement) override {
    if (!isa_and_nonnull<CallExpr, CXXConstructExpr, ArraySubscriptExpr>(
            Statement))
      return BodyVisitor::TraverseStmt(Statement);
    Enclosing.push_back(cast<Expr>(Statement));
    BodyVisitor::TraverseStmt(Statement);
    Enclosing.pop_back();
    return true;
  }

  bool TraverseTemplateArgumentLoc(const TemplateArgumentLoc &Loc) override {
    llvm::SaveAndRestore Guard(InConstant, true);
    return BodyVisitor::TraverseTemplateArgumentLoc(Loc);
  }

  bool VisitDeclRefExpr(const DeclRefExpr *Ref) override {
    const auto *V = dyn_cast<VarDecl>(Ref->getDecl());
    if (!V || !IsUsed || InConstant || Function.isConstexpr() ||
        !isHostConstant(*V) || Copied.contains(Ref) || D.isInSystemHeader(*V) ||
        V->getType()->isReferenceType())
      return true;
    if (llvm::none_of(Enclosing, [&](const Expr *Outer) {
          return Outer->isEvaluatable(D.Context);
        })) {
      D.Report(Ref->getLocation(), Message::HostConstant) << V;
      D.Report.noteDeclaration(*V);
    }
    return true;
  }

  bool VisitUnaryOperator(const UnaryOperator *Unary) override {
    const VarDecl *V = namedVariable(*Unary->getSubExpr());
    if (Unary->getOpcode() == UO_AddrOf && V && V->hasExternalStorage() &&
        V->hasAttr<CUDADeviceAttr>() && D.isInToolkit(V->getLocation()))
      D.Report(Unary->getExprLoc(), Message::BuiltinVariableAddress) << V;
    return true;
  }

  bool VisitVarDecl(const VarDecl *V) override {
    if (V->getType()->isVariableArrayType())
      D.Report(V->getLocation(), Message::NotOnDevice)
          << "a variable-length array";
    if (V->getTSCSpec() != TSCS_unspecified)
      D.Report(V->getLocation(), Message::NotOnDevice) << "thread_local";
    if (V->isStaticLocal() && !V->hasAttr<CUDASharedAttr>() &&
        hasDynamicInitializer(D, const_cast<VarDecl &>(*V)))
      D.Report(V->getLocation(), Message::DynamicStaticLocal) << V;
    return true;
  }

  bool TraverseGCCAsmStmt(const GCCAsmStmt *Asm) override {
    checkAsmOperands(D, *Asm);
    for (const Expr *Output : Asm->outputs())
      TraverseStmt(Output);
    for (unsigned I = 0; I != Asm->getNumInputs(); ++I) {
      std::string Constraint = Asm->getInputConstraint(I);
      llvm::SaveAndRestore Guard(InConstant,
                                 Constraint == "n" || Constraint == "C");
      TraverseStmt(Asm->getInputExpr(I));
    }
    return true;
  }

  bool VisitCXXTypeidExpr(const CXXTypeidExpr *E) override {
    D.Report(E->getExprLoc(), Message::NotOnDevice) << "typeid";
    return true;
  }

  bool VisitCXXDynamicCastExpr(const CXXDynamicCastExpr *E) override {
    if (E->getCastKind() == CK_Dynamic)
      D.Report(E->getExprLoc(), Message::NotOnDevice) << "dynamic_cast";
    return true;
  }

  bool IsUsed;
  llvm::SmallPtrSet<const Expr *, 32> Copied;
  /// The calls and subscripts around the current expression.
  SmallVector<const Expr *> Enclosing;
};

} // namespace

/// Clang holds these errors back until a function is needed. nvcc does not.
static void releaseExceptionErrors(Dialect &D, const FunctionDecl &F) {
  auto Found = D.S.DeviceDeferredDiags.find(&F);
  if (Found == D.S.DeviceDeferredDiags.end() || !D.Opts.has(Rule::DeviceCode))
    return;
  llvm::erase_if(Found->second, [&](const PartialDiagnosticAt &Held) {
    if (Held.second.getDiagID() != diag::err_cuda_device_exceptions)
      return false;
    D.S.Diag(Held.first, Held.second);
    return true;
  });
}

void warpwave::checkDeviceBody(Dialect &D, const FunctionDecl &F, bool IsUsed) {
  releaseExceptionErrors(D, F);
  DeviceBodyChecker(D, F, IsUsed).run();
}
