//===- DeferredCodeGen.cpp - Code generation, at the very end -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Clang generates code while it parses, but what a side compiles is known only
// when all declarations have been seen.
//
// Reaches into Clang: a plugin can put its consumer before the code generator,
// but not around it. This swaps an entry in the protected list of consumers.
//
//===----------------------------------------------------------------------===//

#include "Internals/DeferredCodeGen.h"
#include "clang/AST/DeclGroup.h"
#include "clang/Frontend/MultiplexConsumer.h"
#include <deque>

using namespace clang;

namespace {

struct ConsumerAccess : MultiplexConsumer {
  using MultiplexConsumer::Consumers;
};

class DeferringConsumer : public MultiplexConsumer {
  using Base = MultiplexConsumer;

public:
  using Base::Base;

  bool HandleTopLevelDecl(DeclGroupRef Group) override {
    defer([=, this] { Base::HandleTopLevelDecl(Group); });
    return true;
  }
  void HandleInterestingDecl(DeclGroupRef Group) override {
    defer([=, this] { Base::HandleInterestingDecl(Group); });
  }
  void HandleInlineFunctionDefinition(FunctionDecl *F) override {
    defer([=, this] { Base::HandleInlineFunctionDefinition(F); });
  }
  void HandleCXXStaticMemberVarInstantiation(VarDecl *V) override {
    defer([=, this] { Base::HandleCXXStaticMemberVarInstantiation(V); });
  }
  void HandleTagDeclDefinition(TagDecl *Tag) override {
    defer([=, this] { Base::HandleTagDeclDefinition(Tag); });
  }
  void HandleTagDeclRequiredDefinition(const TagDecl *Tag) override {
    defer([=, this] { Base::HandleTagDeclRequiredDefinition(Tag); });
  }
  void CompleteExternalDeclaration(DeclaratorDecl *D) override {
    defer([=, this] { Base::CompleteExternalDeclaration(D); });
  }
  void HandleVTable(CXXRecordDecl *Class) override {
    defer([=, this] { Base::HandleVTable(Class); });
  }

  void HandleTranslationUnit(ASTContext &Context) override {
    // Generating code can read more from a precompiled header.
    for (; !Deferred.empty(); Deferred.pop_front())
      Deferred.front()();
    IsDone = true;
    Base::HandleTranslationUnit(Context);
  }

private:
  void defer(std::function<void()> Event) {
    if (IsDone)
      Event();
    else
      Deferred.push_back(std::move(Event));
  }

  std::deque<std::function<void()>> Deferred;
  bool IsDone = false;
};

} // namespace

void warpwave::deferCodeGeneration(ASTConsumer &Consumers,
                                   const ASTConsumer &Plugin) {
  auto &List =
      static_cast<MultiplexConsumer &>(Consumers).*(&ConsumerAccess::Consumers);
  for (std::unique_ptr<ASTConsumer> &Consumer : llvm::reverse(List)) {
    if (Consumer.get() == &Plugin)
      break;
    Consumer = std::make_unique<DeferringConsumer>(std::move(Consumer));
  }
}
