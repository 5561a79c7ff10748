//===- LowerCollectives.cpp - The second lowering step --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "PTX/Calls.h"
#include "PTX/Passes.h"
#include "PTX/Translator.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Parser/Parser.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Transforms/Scalar/EarlyCSE.h"

using namespace llvm;
using namespace warpwave;
namespace names = mlir::ptx::names;

/// A callee, each argument that is an integer constant or else null, and the
/// wanted lanes or null.
using Specialization = SmallVector<Value *>;

static Specialization getSpecialization(CallBase &Call) {
  Specialization Key = {Call.getCalledOperand()};
  for (Value *Argument : Call.args())
    Key.push_back(dyn_cast<ConstantInt>(Argument));
  Attribute Wanted = Call.getFnAttr(names::wantedLanes);
  Key.push_back(Wanted.isValid()
                    ? ConstantInt::get(Type::getInt32Ty(Call.getContext()),
                                       Wanted.getValueAsString(), /*Radix=*/16)
                    : nullptr);
  return Key;
}

static void addSnippet(Translator &Translation, StringRef Name,
                       const Specialization &Key) {
  mlir::ModuleOp Snippets = Translation.getSnippets();
  StringRef Text = cast<Function>(Key.front())
                       ->getFnAttribute(names::deferredOp)
                       .getValueAsString();
  mlir::ParserConfig Config(Snippets.getContext(), /*verifyAfterParse=*/false);
  if (failed(mlir::parseSourceString(Text, Snippets.getBody(), Config, Name)))
    return;
  auto Snippet = mlir::cast<mlir::LLVM::LLVMFuncOp>(Snippets.getBody()->back());
  Snippet.setSymName(Name);
  auto Builder = mlir::OpBuilder::atBlockBegin(&Snippet.front());
  if (auto *Wanted = cast_if_present<ConstantInt>(Key.back()))
    Snippet.front().front().setDiscardableAttr(
        names::wantedLanes, Builder.getI32IntegerAttr(Wanted->getSExtValue()));
  for (auto [Parameter, Argument] :
       zip(Snippet.getArguments(), drop_begin(Key)))
    if (Argument)
      Parameter.replaceAllUsesWith(mlir::LLVM::ConstantOp::create(
          Builder, Snippet.getLoc(), Parameter.getType(),
          cast<ConstantInt>(Argument)->getValue()));
}

PreservedAnalyses LowerCollectivesPass::run(Module &M,
                                            ModuleAnalysisManager &AM) {
  SmallPtrSet<Value *, 8> Callees;
  SetVector<Function *> Callers;
  for (Function &F : M) {
    if (!F.hasFnAttribute(names::deferredOp))
      continue;
    Callees.insert(&F);
    for (User *Call : F.users())
      Callers.insert(cast<CallBase>(Call)->getFunction());
  }
  if (Callers.empty())
    return PreservedAnalyses::all();

  Translator Translation(M);
  std::map<Specialization, std::string> Snippets;
  SmallVector<std::pair<CallBase *, StringRef>> Sites;
  for (Function *Caller : Callers) {
    for (Instruction &I : instructions(Caller)) {
      auto *Call = dyn_cast<CallBase>(&I);
      if (!Call || !Callees.contains(Call->getCalledOperand()))
        continue;
      auto [Entry, IsNew] = Snippets.try_emplace(getSpecialization(*Call));
      if (IsNew) {
        Entry->second = Translation.createName();
        addSnippet(Translation, Entry->second, Entry->first);
      }
      Sites.push_back({Call, Entry->second});
    }
  }

  bool IsTranslated =
      Translation.finish(*Callers.front(), mlir::ptx::Collectives::Lower);
  for (auto [Call, Name] : reverse(Sites)) {
    const Translator::Message *Problem = Translation.getError(Name);
    if (Problem)
      M.getContext().diagnose(DiagnosticInfoUnsupported(
          *Call->getFunction(), Problem->Text, Call->getDebugLoc()));
    if (Problem || !IsTranslated)
      eraseCall(*Call);
    else
      replaceCall(*Call, Translation.expand(
                             Name, *Call, SmallVector<Value *>(Call->args())));
  }
  for (Value *Callee : Callees)
    cast<Function>(Callee)->eraseFromParent();

  // What follows in LLVM's pipeline would not merge the lane computations.
  auto &FAM = AM.getResult<FunctionAnalysisManagerModuleProxy>(M).getManager();
  FAM.clear();
  FunctionPassManager Cleanup;
  Cleanup.addPass(EarlyCSEPass());
  for (Function *Caller : Callers)
    if (!Caller->hasOptNone())
      Cleanup.run(*Caller, FAM);
  return PreservedAnalyses::none();
}
