//===- BodyVisitor.h - The evaluated text of a function ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_PLUGINS_CLANG_CHECKS_BODYVISITOR_H
#define WARPWAVE_PLUGINS_CLANG_CHECKS_BODYVISITOR_H

#include "Dialect.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"

namespace warpwave {

/// Visits what the body of one function evaluates, at run time or at compile
/// time. Lambdas and local classes in it are functions of their own.
class BodyVisitor : public clang::ConstDynamicRecursiveASTVisitor {
public:
  BodyVisitor(Dialect &D, const clang::FunctionDecl &Function)
      : D(D), Function(Function), FunctionSpace(spaceOf(Function)) {}

  void run();

protected:
  virtual void visitCall(const clang::Expr &Call,
                         const clang::FunctionDecl &Callee) = 0;
  virtual void visitAssignment(const clang::Expr &Target);

  bool TraverseDecl(const clang::Decl *Declaration) override;
  bool TraverseStmt(const clang::Stmt *Statement) override;
  bool TraverseTypeLoc(clang::TypeLoc Type, bool TraverseQualifier) override;

  Dialect &D;
  const clang::FunctionDecl &Function;
  const Space FunctionSpace;
  /// Whether the current expression is evaluated at compile time.
  bool InConstant = false;

private:
  void inspect(const clang::Stmt &Statement);
  void checkNarrowing(const clang::Expr &E);
};

/// The variable that \p E names, if any.
const clang::VarDecl *namedVariable(const clang::Expr &E);

/// Checks the text of a function that runs on the device. \p IsUsed tells
/// whether nvcc would compile it.
void checkDeviceBody(Dialect &D, const clang::FunctionDecl &F, bool IsUsed);
/// Checks the text of a function that runs on the host.
void checkHostBody(Dialect &D, const clang::FunctionDecl &F);

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_CLANG_CHECKS_BODYVISITOR_H
