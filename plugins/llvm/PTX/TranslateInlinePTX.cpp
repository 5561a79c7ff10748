//===- TranslateInlinePTX.cpp - The first lowering step -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "PTX/AsmStatement.h"
#include "PTX/Calls.h"
#include "PTX/DeferredErrors.h"
#include "PTX/Passes.h"
#include "PTX/Translator.h"
#include "warpwave/Translation/Translation.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;
using namespace warpwave;

namespace {
struct Site {
  CallBase *Call;
  AsmStatement Statement;
  std::string Snippet;
};
} // namespace

/// Deals with the statements that need no parser, and returns the others.
static std::vector<Site> collectSites(Module &M, bool &Changed) {
  SmallVector<CallBase *> Calls;
  for (Function &F : M)
    for (Instruction &I : instructions(F))
      if (auto *Call = dyn_cast<CallBase>(&I); Call && isInlinePTX(*Call))
        Calls.push_back(Call);
  Changed = !Calls.empty();

  std::vector<Site> Sites;
  for (CallBase *Call : Calls) {
    Expected<AsmStatement> Statement = AsmStatement::read(*Call);
    if (mlir::ptx::isBlank(
            Statement
                ? StringRef(Statement->Text)
                : cast<InlineAsm>(Call->getCalledOperand())->getAsmString())) {
      consumeError(Statement.takeError());
      rewriteAsBarrier(*Call);
    } else if (!Statement) {
      replaceWithError(*Call, {toString(Statement.takeError()), "",
                               getSourceCookie(*Call, 1)});
    } else {
      Sites.push_back({Call, std::move(*Statement)});
    }
  }
  return Sites;
}

static void importSites(MutableArrayRef<Site> Sites, Module &M, unsigned Sm,
                        Translator &Translation) {
  mlir::ptx::InlineImporter Importer(
      Translation.getSnippets(), Sm,
      [&](StringRef Name) -> std::optional<unsigned> {
        if (GlobalValue *Global = M.getNamedValue(Name))
          return Global->getAddressSpace();
        return std::nullopt;
      });
  StringMap<std::string> SnippetsByKey;
  auto Import = [&](Site &S) {
    bool Flushes = S.Call->getFunction()
                       ->getDenormalMode(APFloat::IEEEsingle())
                       .inputsAreZero();
    std::string Key = S.Statement.getKey() + char(Flushes);
    S.Snippet = SnippetsByKey.lookup(Key);
    if (!S.Snippet.empty())
      return;
    S.Snippet = Translation.createName();
    auto [Imported, DependsOnContext] =
        Importer.import(S.Snippet, S.Statement.Text, S.Statement.Operands);
    if (Imported && Flushes)
      Imported.setDenormalFpMathF32("preserve-sign,preserve-sign");
    if (Imported && !DependsOnContext)
      SnippetsByKey[Key] = S.Snippet;
  };

  for (Site &S : Sites)
    Import(S);
  // A function may come before the one that declares the registers it uses.
  for (Site &S : Sites)
    if (Translation.getError(S.Snippet))
      Import(S);
}

static bool runUserPasses(const InlinePTXOptions &Options, Module &M,
                          Translator &Translation) {
  for (const std::string &Path : Options.PassPlugins) {
    if (Error Problem = mlir::ptx::loadPassPlugin(Path)) {
      M.getContext().emitError(toString(std::move(Problem)));
      return false;
    }
  }
  if (succeeded(
          mlir::ptx::runPipeline(Translation.getSnippets(), Options.Pipeline)))
    return true;
  M.getContext().emitError("the PTX pass pipeline '" + Options.Pipeline +
                           "' failed");
  return false;
}

static StringRef getLine(StringRef Text, unsigned Line) {
  for (; Line > 1; --Line)
    Text = Text.split('\n').second;
  return Text.split('\n').first.trim().take_front(200);
}

PreservedAnalyses TranslateInlinePTXPass::run(Module &M,
                                              ModuleAnalysisManager &) {
  bool Changed;
  std::vector<Site> Sites = collectSites(M, Changed);
  if (Sites.empty())
    return Changed ? PreservedAnalyses::none() : PreservedAnalyses::all();

  Translator Translation(M);
  importSites(Sites, M, Options.Sm, Translation);
  bool IsTranslated = runUserPasses(Options, M, Translation) &&
                      Translation.finish(*Sites.front().Call->getFunction(),
                                         mlir::ptx::Collectives::Defer);

  // Backwards, so that splitting a block moves few instructions.
  for (Site &S : reverse(Sites)) {
    if (const Translator::Message *Problem = Translation.getError(S.Snippet))
      replaceWithError(*S.Call, {Problem->Text,
                                 getLine(S.Statement.Text, Problem->Line).str(),
                                 getSourceCookie(*S.Call, Problem->Line)});
    else if (!IsTranslated)
      eraseCall(*S.Call);
    else
      replaceCall(*S.Call, Translation.expand(S.Snippet, *S.Call,
                                              S.Statement.getInputs()));
  }
  return PreservedAnalyses::none();
}
