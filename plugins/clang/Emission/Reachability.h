//===- Reachability.h - What each side compiles -----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_PLUGINS_CLANG_EMISSION_REACHABILITY_H
#define WARPWAVE_PLUGINS_CLANG_EMISSION_REACHABILITY_H

#include "Dialect.h"
#include "Emission/Definitions.h"
#include "Emission/Launches.h"
#include "Emission/Uses.h"

namespace warpwave {

/// Follows the uses in the code of one side, and reports those that cross to
/// the other side.
class Reachability : UseFinder {
public:
  /// \p Side is the side whose code is followed.
  Reachability(Dialect &D, Space Side)
      : UseFinder(D.Context), D(D), Side(Side) {}

  /// Follows all that this side compiles even if nothing uses it.
  void addRoots(const Definitions &All);

  /// nvcc also checks the device functions that only host code uses. Follows
  /// those that \p Host found.
  void addUsedByHost(const Reachability &Host);

  bool isReached(const clang::FunctionDecl &F) const {
    return Reached.contains(F.getCanonicalDecl());
  }

  /// Functions of the other side that this side refers to, but cannot compile.
  llvm::SetVector<clang::FunctionDecl *> Missing;
  Launches KernelUses;

private:
  /// A definition to search. An implicit function counts as part of its user.
  struct Item {
    clang::NamedDecl *Definition;
    clang::NamedDecl *User;
    Space UserSpace;
    /// For an implicit function, the place in its user that needs it.
    clang::SourceLocation Loc;
  };

  void addRoot(clang::FunctionDecl &F);
  void addRoot(clang::VarDecl &V);
  void addVtable(const clang::CXXRecordDecl &Class);
  void reach(clang::FunctionDecl &F, clang::SourceLocation Loc);
  void run();

  void useFunction(clang::FunctionDecl &F, clang::SourceLocation Loc,
                   bool IsCall) override;
  void useVariable(clang::VarDecl &V, clang::SourceLocation Loc,
                   bool NeedsStorage) override;
  void visit(clang::Stmt *&Statement) override;

  void reportHostFunction(const clang::FunctionDecl &F,
                          clang::SourceLocation Loc);
  bool shouldReport() const;

  Dialect &D;
  const Space Side;
  llvm::SetVector<const clang::Decl *> Reached;
  std::deque<Item> Queue;
  Item Current{};
  /// Whether the code being followed is checked, but not compiled.
  bool OnlyChecking = false;
};

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_CLANG_EMISSION_REACHABILITY_H
