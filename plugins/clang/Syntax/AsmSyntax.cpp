//===- AsmSyntax.cpp - nvcc's asm statements ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Syntax/AsmSyntax.h"
#include "clang/Basic/CharInfo.h"

using namespace clang;
using namespace warpwave;

/// Doubles each percent sign that starts a name, as in %laneid. A letter and a
/// digit, as in %r1, are an operand with a modifier.
static std::string escapeRegisterNames(StringRef Text) {
  std::string Result;
  bool AfterPercent = false;
  for (auto [Index, C] : llvm::enumerate(Text)) {
    // The text ends with a quote.
    if (AfterPercent && isAsciiIdentifierStart(C) && !isDigit(Text[Index + 1]))
      Result += '%';
    AfterPercent = C == '%' && !AfterPercent;
    Result += C;
  }
  return Result;
}

static void escapeLiteral(TokenCursor &Tokens, unsigned Index) {
  std::string Text = Tokens.PP.getSpelling(Tokens[Index]);
  std::string Escaped = escapeRegisterNames(Text);
  if (Escaped != Text)
    Tokens.replace(Index, 1,
                   Tokens.makeLiteral(tok::string_literal, Escaped, Index));
}

/// Inserts a comma wherever one operand directly follows another.
static void separateOperands(TokenCursor &Tokens, unsigned Index) {
  for (unsigned Depth = 1; Depth && Tokens[Index].isNot(tok::eof); ++Index) {
    if (Tokens[Index].is(tok::l_paren))
      ++Depth;
    else if (Tokens[Index].is(tok::r_paren) && --Depth == 1 &&
             Tokens[Index + 1].is(tok::string_literal))
      Tokens.insert(Index + 1, Tokens.make(tok::comma, Index + 1));
  }
}

void warpwave::rewriteAsm(TokenCursor &Tokens) {
  unsigned Open = 1;
  while (Tokens[Open].isOneOf(tok::kw_volatile, tok::kw_inline))
    ++Open;
  if (Tokens[Open].isNot(tok::l_paren))
    return;

  unsigned Colon = Open + 1;
  while (Tokens[Colon].is(tok::string_literal))
    ++Colon;
  // Without operands, Clang takes the text as it is.
  if (!Tokens[Colon].isOneOf(tok::colon, tok::coloncolon))
    return;

  if (Tokens.PP.getLangOpts().CUDAIsDevice)
    for (unsigned Index = Open + 1; Index != Colon; ++Index)
      escapeLiteral(Tokens, Index);
  separateOperands(Tokens, Colon);
}
