//===- TokenRewriter.h - nvcc's syntax, made standard -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_PLUGINS_CLANG_SYNTAX_TOKENREWRITER_H
#define WARPWAVE_PLUGINS_CLANG_SYNTAX_TOKENREWRITER_H

#include "Dialect.h"
#include "Internals/TokenCursor.h"

namespace warpwave {

/// Watches the tokens on their way to the parser, and rewrites what only nvcc
/// would parse.
class TokenRewriter {
public:
  explicit TokenRewriter(Dialect &D) : D(D) {}

  void watch(const clang::Token &Tok);

  /// Learns which names are member templates, and where device code starts.
  void declare(const clang::NamedDecl &Declaration);

private:
  bool isOfInterest(const clang::Token &Tok) const;
  bool mayLackTemplateKeyword(const clang::Token &Tok) const;
  bool isInDeviceTemplate() const;
  void rewrite(TokenCursor &Tokens);

  Dialect &D;
  /// Set while a rewrite reads ahead.
  bool IsBusy = false;
  clang::tok::TokenKind Previous = clang::tok::unknown;
  int BraceDepth = 0;

  /// The parser stores the body of a member and reads it after the class, so
  /// the tokens of a body pass while Clang is not yet in the function.
  const clang::FunctionDecl *LastMember = nullptr;
  int LastMemberDepth = 0;

  /// Whether every member seen with this name is a function template.
  llvm::DenseMap<const clang::IdentifierInfo *, bool> IsMemberTemplate;
};

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_CLANG_SYNTAX_TOKENREWRITER_H
