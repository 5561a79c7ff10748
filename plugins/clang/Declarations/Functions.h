//===- Functions.h - Function declarations ----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_PLUGINS_CLANG_DECLARATIONS_FUNCTIONS_H
#define WARPWAVE_PLUGINS_CLANG_DECLARATIONS_FUNCTIONS_H

#include "Dialect.h"

namespace warpwave {

/// Settles the execution space of each function declaration, before Clang
/// compares it with earlier ones.
class FunctionDeclarations {
public:
  explicit FunctionDeclarations(Dialect &D) : D(D) {}

  void declare(clang::FunctionDecl &F);

  /// Adds what an explicit specialization says to what it has inherited from
  /// its template. Call this when Clang reads on after a declaration.
  void completeSpecialization();

  /// Withdraws Clang's complaints that functions made inline are not defined.
  void finish();

private:
  void beginSpecialization(clang::FunctionDecl &F);
  void mergeWithEarlier(clang::FunctionDecl &F);
  /// Gives \p F the attributes with which Clang treats it as nvcc treats a
  /// function in space \p S.
  void present(clang::FunctionDecl &F, Space S);

  Dialect &D;
  llvm::DenseSet<clang::FunctionDecl *> MadeInline;
  llvm::SmallVector<std::pair<clang::FunctionDecl *, Space>> Hidden;
};

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_CLANG_DECLARATIONS_FUNCTIONS_H
