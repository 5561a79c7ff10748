//===- Unroll.cpp - nvcc's #pragma unroll ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Syntax/Unroll.h"

using namespace clang;
using namespace warpwave;

/// What the prelude's __warpwave_unroll_count makes of a bad count.
constexpr int BadCount = std::numeric_limits<int>::max();

static bool isWord(const Token &Tok, StringRef Word) {
  return Tok.is(tok::identifier) && Tok.getIdentifierInfo()->getName() == Word;
}

static bool startsLoop(const Token &Tok) {
  return Tok.isOneOf(tok::kw_for, tok::kw_while, tok::kw_do);
}

static PragmaLoopHintInfo *unrollHint(const Token &Tok) {
  if (Tok.isNot(tok::annot_pragma_loop_hint))
    return nullptr;
  auto *Hint = static_cast<PragmaLoopHintInfo *>(Tok.getAnnotationValue());
  return isWord(Hint->PragmaName, "unroll") ? Hint : nullptr;
}

static void setCount(TokenCursor &Tokens, PragmaLoopHintInfo &Hint,
                     SmallVectorImpl<Token> &Count) {
  Count.push_back(Tokens.make(tok::eof, 0));
  for (Token &Tok : Count)
    Tok.setFlag(Token::IsReinjected);
  Hint.Toks = ArrayRef(Count).copy(Tokens.PP.getPreprocessorAllocator());
}

void warpwave::rewritePragmaInMacro(TokenCursor &Tokens) {
  if (!isWord(Tokens[1], "pragma") || !isWord(Tokens[2], "unroll"))
    return;
  const SourceManager &SM = Tokens.PP.getSourceManager();
  auto ExpansionOf = [&](unsigned Index) {
    return SM.getExpansionLoc(Tokens[Index].getLocation());
  };
  SmallVector<Token> Count;
  unsigned End = 3;
  for (; ExpansionOf(End) == ExpansionOf(0) && !startsLoop(Tokens[End]); ++End)
    Count.push_back(Tokens[End]);

  auto *Hint = new (Tokens.PP.getPreprocessorAllocator()) PragmaLoopHintInfo;
  Hint->PragmaName = Tokens[2];
  Hint->Option.startToken();
  if (!Count.empty())
    setCount(Tokens, *Hint, Count);
  Token Annotation = Tokens.make(tok::annot_pragma_loop_hint, 0);
  Annotation.setAnnotationValue(Hint);
  Tokens.replace(0, End, Annotation);
}

bool warpwave::rewriteUnroll(Dialect &D, TokenCursor &Tokens) {
  PragmaLoopHintInfo *Hint = unrollHint(Tokens[0]);
  if (!Hint)
    return false;
  Token Next = Tokens[1];
  bool HasLoop = startsLoop(Next) ||
                 Next.isOneOf(tok::annot_pragma_loop_hint, tok::l_square);
  if (!HasLoop && D.Side == Space::Device)
    D.Report(Tokens[0].getLocation(), Message::UnrollWithoutLoop);
  // nvcc's host compiler does not know the pragma.
  if (!HasLoop || unrollHint(Next) || D.Side == Space::Host) {
    Tokens.replace(0, 1, {});
    return true;
  }

  if (!Hint->Toks.empty()) {
    SmallVector<Token> Count = {Tokens.makeWord("__warpwave_unroll_count", 0),
                                Tokens.make(tok::l_paren, 0)};
    llvm::append_range(Count, Hint->Toks.drop_back());
    Count.push_back(Tokens.make(tok::r_paren, 0));
    setCount(Tokens, *Hint, Count);
  }
  return false;
}

Stmt *warpwave::dropBadUnrollCount(Dialect &D, AttributedStmt &Loop) {
  for (const Attr *A : Loop.getAttrs()) {
    const auto *Hint = dyn_cast<LoopHintAttr>(A);
    if (Hint && Hint->getValue() &&
        Hint->getValue()->EvaluateKnownConstInt(D.Context) == BadCount) {
      D.Report(Hint->getLocation(), Message::UnrollCount);
      return Loop.getSubStmt();
    }
  }
  return &Loop;
}
