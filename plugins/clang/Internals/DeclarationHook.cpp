//===- DeclarationHook.cpp - Sees each declaration early ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Reaches into stock Clang: no callback comes between a declaration's
// attributes and its redeclaration checks. But "#pragma clang attribute"
// applies an attribute at that very point, so this puts one of the plugin's on
// the pragma's stack.
//
//===----------------------------------------------------------------------===//

#include "Internals/DeclarationHook.h"
#include "Internals/Patches.h"
#include "clang/Sema/ParsedAttr.h"
#include <mutex>

using namespace clang;

constexpr const char *HookName = "warpwave_declaration";

static std::function<void(NamedDecl &)> &activeHook() {
  static std::function<void(NamedDecl &)> Hook;
  return Hook;
}

static void callHook(Sema &, Decl &D) {
  if (activeHook() && isa<FunctionDecl, VarDecl, FieldDecl>(D) &&
      !isa<ParmVarDecl>(D))
    activeHook()(cast<NamedDecl>(D));
}

namespace {

struct HookAttribute : ParsedAttrInfo {
  HookAttribute() {
    static constexpr Spelling Syntax = {ParsedAttr::AS_GNU, HookName};
    Spellings = Syntax;
  }

  AttrHandling handleDeclAttribute(Sema &S, Decl *D,
                                   const ParsedAttr &) const override {
    // Or each diagnostic would get a note about the pragma.
    S.PragmaAttributeCurrentTargetDecl = nullptr;
    callHook(S, *D);
    return AttributeApplied;
  }
};

} // namespace

static ParsedAttrInfoRegistry::Add<HookAttribute> Registration(HookName, "");

void warpwave::installDeclarationHook(Sema &S,
                                      std::function<void(NamedDecl &)> Hook) {
  activeHook() = std::move(Hook);
  if (isPatchedClang()) {
    static std::once_flag Once;
    return std::call_once(Once, addAttributeInjector, callHook);
  }

  static AttributeFactory Factory;
  static AttributePool Pool(Factory);
  IdentifierInfo *Name = &S.Context.Idents.get(HookName);
  ParsedAttr *Attribute =
      Pool.create(Name, SourceRange(), AttributeScopeInfo(), /*args=*/nullptr,
                  /*numArgs=*/0, ParsedAttr::Form::GNU());
  Attribute->setIsPragmaClangAttribute();
  Sema::PragmaAttributeEntry Entry = {
      SourceLocation(),
      Attribute,
      {attr::SubjectMatchRule_function, attr::SubjectMatchRule_field,
       attr::SubjectMatchRule_variable_not_is_parameter},
      /*IsUsed=*/true};
  // With a namespace, the program's own pragmas cannot pop it.
  S.PragmaAttributeStack.push_back({SourceLocation(), Name, {Entry}});
}

void warpwave::removeDeclarationHook(Sema &S) {
  llvm::erase_if(S.PragmaAttributeStack, [](const auto &Group) {
    return Group.Namespace && Group.Namespace->getName() == HookName;
  });
  activeHook() = nullptr;
}
