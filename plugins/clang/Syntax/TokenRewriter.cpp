//===- TokenRewriter.cpp - nvcc's syntax, made standard -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Syntax/TokenRewriter.h"
#include "Syntax/AsmSyntax.h"
#include "Syntax/Launch.h"
#include "Syntax/Unroll.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;
using namespace warpwave;

void TokenRewriter::declare(const NamedDecl &Declaration) {
  if (!Declaration.isCXXClassMember())
    return;
  const auto *Method = dyn_cast<FunctionDecl>(&Declaration);
  if (Method) {
    LastMember = Method;
    // The parser is one token ahead.
    LastMemberDepth = BraceDepth - (Previous == tok::l_brace);
  }
  const IdentifierInfo *Name = Declaration.getIdentifier();
  if (Name && !Method)
    IsMemberTemplate[Name] = false;
  else if (Name && Method->getDescribedFunctionTemplate())
    IsMemberTemplate.try_emplace(Name, true);
}

bool TokenRewriter::isInDeviceTemplate() const {
  const FunctionDecl *F = D.currentFunction();
  if (LastMember && LastMember->getLexicalDeclContext() == D.S.CurContext &&
      D.S.CurContext->isRecord() && BraceDepth > LastMemberDepth)
    F = LastMember;
  return F && F->isDependentContext() && isDeviceOnly(spaceOf(*F));
}

bool TokenRewriter::mayLackTemplateKeyword(const Token &Tok) const {
  return llvm::is_contained({tok::period, tok::arrow, tok::coloncolon},
                            Previous) &&
         IsMemberTemplate.lookup(Tok.getIdentifierInfo()) &&
         isInDeviceTemplate();
}

/// nvcc first reads "t.name<1>(x)" in a template as two comparisons, and finds
/// the member template when it reads it again for an instantiation. Returns
/// whether the cursor is at the name in such a call.
static bool isAtCallLikeComparison(TokenCursor &Tokens) {
  if (Tokens[1].isNot(tok::less))
    return false;
  for (int Index = 2, Depth = 0; Depth >= 0; ++Index) {
    Token Tok = Tokens[Index];
    Depth += Tok.is(tok::l_paren) - Tok.is(tok::r_paren);
    if (Tok.isOneOf(tok::eof, tok::semi, tok::l_brace))
      break;
    if (Depth > 0)
      continue;
    if (Tok.is(tok::greater))
      return Index > 2 && Tokens[Index + 1].is(tok::l_paren) &&
             Tokens[Index + 2].isNot(tok::r_paren);
    if (Tok.isOneOf(tok::ampamp, tok::pipepipe, tok::question, tok::less) ||
        (!Tok.isAnnotation() &&
         Tok.isSimpleTypeSpecifier(Tokens.PP.getLangOpts())))
      break;
  }
  return false;
}

bool TokenRewriter::isOfInterest(const Token &Tok) const {
  switch (Tok.getKind()) {
  case tok::kw_asm:
    return D.Opts.has(Rule::AsmSyntax);
  case tok::lessless:
  case tok::lesslessless:
    return Previous != tok::kw_operator && D.Opts.has(Rule::LaunchSyntax);
  case tok::hash:
  case tok::annot_pragma_loop_hint:
    return D.Opts.has(Rule::Unroll);
  case tok::identifier:
    return mayLackTemplateKeyword(Tok) && D.Opts.has(Rule::TemplateKeyword);
  default:
    return false;
  }
}

void TokenRewriter::rewrite(TokenCursor &Tokens) {
  switch (Tokens[0].getKind()) {
  case tok::kw_asm:
    return rewriteAsm(Tokens);
  case tok::lessless:
  case tok::lesslessless:
    return rewriteLaunch(Tokens);
  case tok::identifier:
    if (isAtCallLikeComparison(Tokens))
      Tokens.insert(0, Tokens.makeWord("template", 0));
    return;
  case tok::hash:
    rewritePragmaInMacro(Tokens);
    [[fallthrough]];
  default:
    // The token that takes the place of a removed one is not watched again.
    if (rewriteUnroll(D, Tokens) && isOfInterest(Tokens[0]))
      rewrite(Tokens);
  }
}

void TokenRewriter::watch(const Token &Tok) {
  if (IsBusy)
    return;
  if (isOfInterest(Tok)) {
    llvm::SaveAndRestore Guard(IsBusy, true);
    TokenCursor Tokens(D.S.getPreprocessor(), Tok);
    rewrite(Tokens);
  }
  Previous = Tok.getKind();
  BraceDepth += Tok.is(tok::l_brace) - Tok.is(tok::r_brace);
}
