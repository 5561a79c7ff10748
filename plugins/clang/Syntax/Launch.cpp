//===- Launch.cpp - nvcc's launch syntax ----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Syntax/Launch.h"

using namespace clang;
using namespace warpwave;

/// Returns the length of the closing chevrons at \p Index, or 0.
static unsigned closingLength(TokenCursor &Tokens, unsigned Index) {
  unsigned Length = 0;
  if (Tokens[Index].is(tok::greatergreatergreater))
    Length = 1;
  else if (Tokens[Index].is(tok::greatergreater) &&
           Tokens[Index + 1].is(tok::greater))
    Length = 2;
  return Length && Tokens[Index + Length].is(tok::l_paren) ? Length : 0;
}

/// Skips the token at \p Index, or the whole bracket that it opens.
static unsigned skip(TokenCursor &Tokens, unsigned Index) {
  int Depth = 0;
  do {
    Depth += Tokens[Index].isOneOf(tok::l_paren, tok::l_square, tok::l_brace);
    Depth -= Tokens[Index].isOneOf(tok::r_paren, tok::r_square, tok::r_brace);
  } while (Tokens[++Index].isNot(tok::eof) && Depth > 0);
  return Index;
}

/// Returns the index of the closing chevrons, or 0. Template arguments can end
/// alike, so the last candidate in the expression counts.
static unsigned findClose(TokenCursor &Tokens) {
  unsigned Close = 0;
  for (unsigned Index = 1; !Tokens[Index].isOneOf(
           tok::eof, tok::semi, tok::r_paren, tok::r_brace, tok::lesslessless);
       Index = skip(Tokens, Index)) {
    if (Close && Tokens[Index].is(tok::lessless))
      break;
    if (closingLength(Tokens, Index))
      Close = Index;
  }
  return Close;
}

void warpwave::rewriteLaunch(TokenCursor &Tokens) {
  if (Tokens[0].is(tok::lessless)) {
    if (Tokens[1].isNot(tok::less))
      return;
    Tokens.replace(0, 2, Tokens.make(tok::lesslessless, 0));
  }
  unsigned Close = findClose(Tokens);
  if (!Close)
    return;
  Tokens.replace(Close, closingLength(Tokens, Close),
                 Tokens.make(tok::greatergreatergreater, Close));

  bool HasBlock = false;
  for (unsigned Index = 1; Index < Close; Index = skip(Tokens, Index)) {
    HasBlock |= Tokens[Index].is(tok::comma);
    if (Tokens[Index].isNot(tok::l_brace) ||
        !Tokens[Index - 1].isOneOf(tok::lesslessless, tok::comma))
      continue;
    Tokens.insert(Index, {Tokens.make(tok::coloncolon, Index),
                          Tokens.makeWord("dim3", Index)});
    Close += 2;
  }
  if (!HasBlock)
    Tokens.insert(Close,
                  {Tokens.make(tok::comma, Close),
                   Tokens.makeLiteral(tok::numeric_constant, "1", Close)});
}
