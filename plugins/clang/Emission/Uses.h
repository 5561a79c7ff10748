//===- Uses.h - What compiled code refers to --------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_PLUGINS_CLANG_EMISSION_USES_H
#define WARPWAVE_PLUGINS_CLANG_EMISSION_USES_H

#include "clang/AST/DeclCXX.h"
#include "clang/AST/Expr.h"
#include <deque>

namespace warpwave {

/// Finds the functions and variables that the code generated for a definition
/// refers to, whether the program names them or not.
class UseFinder {
public:
  explicit UseFinder(clang::ASTContext &Context) : Context(Context) {}
  virtual ~UseFinder() = default;

  void findIn(clang::FunctionDecl &F);
  void findIn(clang::VarDecl &V);

protected:
  virtual void useFunction(clang::FunctionDecl &F, clang::SourceLocation Loc,
                           bool IsCall) = 0;
  /// Without \p NeedsStorage, the value of \p V is known at compile time.
  virtual void useVariable(clang::VarDecl &V, clang::SourceLocation Loc,
                           bool NeedsStorage) = 0;
  /// Sees each statement first, and may replace it.
  virtual void visit(clang::Stmt *&Statement) = 0;

private:
  struct Pending {
    clang::Stmt **Statement;
    /// Of a constant expression, only addresses reach the generated code.
    bool IsConstant;
  };

  void push(clang::Stmt *&Statement);
  void pushRoot(clang::Stmt *Statement);
  void pushVariable(clang::VarDecl &V);
  void drain();
  /// Returns whether the children of \p Statement are still to be searched.
  bool search(clang::Stmt &Statement);
  bool searchCall(clang::CallExpr &Call);
  void useName(clang::ValueDecl &Named, clang::SourceLocation Loc,
               clang::NonOdrUseReason Reason);
  void call(clang::FunctionDecl *F, clang::SourceLocation Loc);
  void destroy(clang::QualType Type, clang::SourceLocation Loc);

  clang::ASTContext &Context;
  llvm::SmallVector<Pending> Worklist;
  /// Slots for statements that have no parent to hold them.
  std::deque<clang::Stmt *> Roots;
  bool InConstant = false;
};

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_CLANG_EMISSION_USES_H
