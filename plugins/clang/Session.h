//===- Session.h - One compilation ------------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_PLUGINS_CLANG_SESSION_H
#define WARPWAVE_PLUGINS_CLANG_SESSION_H

#include "Declarations/Functions.h"
#include "Dialect.h"
#include "Internals/DiagnosticFilter.h"
#include "Internals/OverloadMode.h"
#include "Syntax/TokenRewriter.h"

namespace warpwave {

/// Connects the rules to Clang, from the first token to the end of Sema's work.
class Session {
public:
  Session(clang::Sema &S, const Options &Opts);
  ~Session();

  void beginInstantiation(clang::Decl &Entity);
  void endInstantiation(clang::Decl &Entity);
  /// Runs once, when all templates have been instantiated.
  void finish();

  /// Declarations as Clang announces them. Only so can one find the instances
  /// of templates.
  std::vector<clang::Decl *> Announced;
  std::vector<clang::CXXRecordDecl *> Vtables;

private:
  void watch(const clang::Token &Tok);
  void declare(clang::NamedDecl &Declaration);

  Dialect D;
  DiagnosticFilter Filter;
  OverloadMode Overloads;
  TokenRewriter Tokens;
  FunctionDeclarations Functions;
  bool IsFinished = false;
};

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_CLANG_SESSION_H
