//===- Lexer.h - The tokens of PTX ------------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_LIB_IMPORT_LEXER_H
#define WARPWAVE_LIB_IMPORT_LEXER_H

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/StringRef.h"

namespace mlir::ptx {

struct Token {
  enum Kind {
    End,
    Identifier,
    /// A directive, modifier or suffix, such as `.reg` or `.L2::128B`.
    DotWord,
    Number,
    String,
    Punctuation,
    /// A stray character, or a comment or string that never ends.
    Invalid
  };

  /// A dot word without its dot.
  StringRef getWord() const { return text.drop_front(); }

  Kind kind = End;
  StringRef text;
  unsigned line = 1, column = 1;
};

class Lexer {
public:
  explicit Lexer(StringRef source);
  Token lex();

private:
  void skipBlanks();
  void advance(size_t count);
  Token take(Token::Kind kind, size_t length);
  size_t measureNumber() const;
  size_t measureWord() const;
  size_t measureString() const;

  StringRef rest;
  unsigned line = 1, column = 1;
};

} // namespace mlir::ptx

#endif // WARPWAVE_LIB_IMPORT_LEXER_H
