//===- Definitions.cpp - The contents of a translation unit ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Emission/Definitions.h"
#include "clang/AST/DeclFriend.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;
using namespace warpwave;

void Definitions::add(Decl &D) {
  Decl *Inner = nullptr;
  if (auto *Friend = dyn_cast<FriendDecl>(&D))
    Inner = Friend->getFriendDecl();
  else if (auto *Template = dyn_cast<TemplateDecl>(&D))
    Inner = Template->getTemplatedDecl();
  if (Inner)
    return add(*Inner);

  if (auto *V = dyn_cast<VarDecl>(&D); V && V->hasGlobalStorage())
    Variables.insert(V);
  if (auto *F = dyn_cast<FunctionDecl>(&D))
    if (!F->doesThisDeclarationHaveABody() || !Functions.insert(F))
      return;
  if (auto *Class = dyn_cast<CXXRecordDecl>(&D))
    if (!Class->isThisDeclarationADefinition() ||
        !(Class->isLambda() ? Closures : Classes).insert(Class))
      return;

  // What a precompiled header holds was checked when it was built.
  if (auto *Scope = dyn_cast<DeclContext>(&D))
    for (Decl *Member : Scope->noload_decls())
      if (!Member->isFromASTFile())
        add(*Member);
}
