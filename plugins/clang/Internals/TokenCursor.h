//===- TokenCursor.h - Edits the parser's input -----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_PLUGINS_CLANG_INTERNALS_TOKENCURSOR_H
#define WARPWAVE_PLUGINS_CLANG_INTERNALS_TOKENCURSOR_H

#include "clang/Lex/Preprocessor.h"

namespace warpwave {

/// A window on the tokens that the parser is about to get, for use inside a
/// token watcher. Index 0 is the token being watched. Edits take effect when
/// the cursor is destroyed, and the watcher later sees the tokens after index
/// 0.
class TokenCursor {
public:
  TokenCursor(clang::Preprocessor &PP, const clang::Token &Watched);
  TokenCursor(const TokenCursor &) = delete;
  ~TokenCursor();

  /// Reads ahead as needed. Past the end of the input, returns the last token.
  clang::Token operator[](unsigned Index);

  void insert(unsigned Index, llvm::ArrayRef<clang::Token> New);
  void replace(unsigned Index, unsigned Count,
               llvm::ArrayRef<clang::Token> New);

  /// Makes a token that takes its place in the source from the one at \p Index.
  clang::Token make(clang::tok::TokenKind Kind, unsigned Index);
  clang::Token makeWord(llvm::StringRef Word, unsigned Index);
  clang::Token makeLiteral(clang::tok::TokenKind Kind, llvm::StringRef Spelling,
                           unsigned Index);

  clang::Preprocessor &PP;

private:
  clang::Token &Watched;
  /// Whether the parser may backtrack, and so has a copy of each token.
  bool IsCached;
  llvm::SmallVector<clang::Token, 8> Window;
};

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_CLANG_INTERNALS_TOKENCURSOR_H
