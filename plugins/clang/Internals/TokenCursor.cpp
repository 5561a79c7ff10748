//===- TokenCursor.cpp - Edits the parser's input -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Reaches into Clang: a token watcher is meant to observe. This writes through
// its const reference, and keeps the parser's backtracking cache in step.
//
//===----------------------------------------------------------------------===//

#include "Internals/TokenCursor.h"

using namespace clang;
using namespace warpwave;

TokenCursor::TokenCursor(Preprocessor &PP, const Token &Watched)
    : PP(PP), Watched(const_cast<Token &>(Watched)),
      IsCached(PP.isBacktrackEnabled() && PP.IsPreviousCachedToken(Watched)),
      Window{Watched} {}

TokenCursor::~TokenCursor() {
  Watched = Window.front();
  if (IsCached)
    PP.ReplacePreviousCachedToken(Watched);

  ArrayRef<Token> Rest = ArrayRef(Window).drop_front();
  if (Rest.empty())
    return;
  auto Stream = std::make_unique<Token[]>(Rest.size());
  llvm::copy(Rest, Stream.get());
  PP.EnterTokenStream(std::move(Stream), Rest.size(),
                      /*DisableMacroExpansion=*/true, /*IsReinject=*/false);
}

Token TokenCursor::operator[](unsigned Index) {
  while (Index >= Window.size() && Window.back().isNot(tok::eof)) {
    PP.Lex(Window.emplace_back());
    if (IsCached)
      PP.ReplacePreviousCachedToken({});
  }
  return Index < Window.size() ? Window[Index] : Window.back();
}

void TokenCursor::insert(unsigned Index, ArrayRef<Token> New) {
  Window.insert(Window.begin() + Index, New.begin(), New.end());
}

void TokenCursor::replace(unsigned Index, unsigned Count, ArrayRef<Token> New) {
  Window.erase(Window.begin() + Index, Window.begin() + Index + Count);
  insert(Index, New);
}

Token TokenCursor::make(tok::TokenKind Kind, unsigned Index) {
  Token Model = (*this)[Index];
  Token Result;
  Result.startToken();
  Result.setKind(Kind);
  Result.setLocation(Model.getLocation());
  if (Result.isAnnotation())
    Result.setAnnotationEndLoc(Model.getLocation());
  else if (!Model.isAnnotation())
    Result.setLength(Model.getLength());
  return Result;
}

Token TokenCursor::makeWord(StringRef Word, unsigned Index) {
  IdentifierInfo *Name = PP.getIdentifierInfo(Word);
  Token Result = make(Name->getTokenID(), Index);
  Result.setIdentifierInfo(Name);
  return Result;
}

Token TokenCursor::makeLiteral(tok::TokenKind Kind, StringRef Spelling,
                               unsigned Index) {
  Token Result = make(Kind, Index);
  SourceLocation Place = Result.getLocation();
  PP.CreateString(Spelling, Result, Place, Place);
  return Result;
}
