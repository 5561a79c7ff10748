//===- Translator.cpp - Snippets of PTX into an LLVM module ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "PTX/Translator.h"
#include "warpwave/Translation/Translation.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;
using namespace warpwave;

Translator::Translator(Module &M)
    : M(M), Context(mlir::MLIRContext::Threading::DISABLED) {
  mlir::DialectRegistry Registry;
  mlir::ptx::registerDialects(Registry);
  Context.appendDialectRegistry(Registry);
  Context.printOpOnDiagnostic(false);
  Context.getDiagEngine().registerHandler(
      [this](mlir::Diagnostic &D) { record(D); });
  Snippets = mlir::ModuleOp::create(mlir::UnknownLoc::get(&Context));
}

Translator::~Translator() = default;

void Translator::record(mlir::Diagnostic &Diagnostic) {
  if (auto At =
          Diagnostic.getLocation()->findInstanceOf<mlir::FileLineColLoc>())
    Messages[At.getFilename()].push_back(
        {Diagnostic.getSeverity(), At.getLine(), Diagnostic.str()});
  else if (Diagnostic.getSeverity() == mlir::DiagnosticSeverity::Error)
    M.getContext().emitError(Diagnostic.str());
}

const Translator::Message *Translator::getError(StringRef Name) const {
  auto Found = Messages.find(Name);
  if (Found != Messages.end())
    for (const Message &Candidate : Found->second)
      if (Candidate.Severity == mlir::DiagnosticSeverity::Error)
        return &Candidate;
  return nullptr;
}

bool Translator::finish(const Function &User,
                        mlir::ptx::Collectives Collectives) {
  Expected<warpwave::Target> Chip = warpwave::Target::get(
      User.getFnAttribute("target-cpu").getValueAsString());
  if (!Chip) {
    M.getContext().emitError(toString(Chip.takeError()));
    return false;
  }
  if (!Chip->hasTwoWarpsPerWave() && User.getFnAttribute("target-features")
                                         .getValueAsString()
                                         .contains("+wavefrontsize64")) {
    M.getContext().emitError("-mwavefrontsize64 is not supported on " +
                             Chip->getChip());
    return false;
  }
  // An error here belongs to one snippet, and leaves the others whole.
  (void)mlir::ptx::lowerToROCDL(*Snippets, *Chip, Collectives);
  Translated = mlir::ptx::translateToLLVMIR(*Snippets, M.getContext());
  if (!Translated) {
    for (const auto &Entry : Messages)
      for (const Message &Problem : Entry.second)
        if (Problem.Severity == mlir::DiagnosticSeverity::Error)
          M.getContext().emitError(Problem.Text);
    M.getContext().emitError("the lowered PTX is not valid LLVM IR");
    return false;
  }
  Snippets = nullptr;
  moveGlobals();
  return true;
}

/// Makes the snippets refer to the module's globals. Unlike the linker, this
/// finds internal ones too.
void Translator::moveGlobals() {
  for (GlobalObject *Global :
       to_vector(make_pointer_range(Translated->global_objects()))) {
    auto *F = dyn_cast<Function>(Global);
    if ((F && !F->isDeclaration()) || Global->use_empty())
      continue;
    GlobalValue *Known = M.getNamedValue(Global->getName());
    if (Known && !Global->hasLocalLinkage()) {
      Global->replaceAllUsesWith(Known);
      continue;
    }
    Global->removeFromParent();
    if (F)
      M.getFunctionList().push_back(F);
    else
      M.insertGlobalVariable(cast<GlobalVariable>(Global));
  }
}

Value *warpwave::convertBits(IRBuilderBase &Builder, Value *V, Type *To) {
  Type *From = V->getType();
  if (From == To)
    return V;
  if (From->isPointerTy() && To->isPointerTy())
    return Builder.CreateAddrSpaceCast(V, To);
  auto GetBits = [&](Type *Ty) {
    return Builder.getIntNTy(
        Builder.GetInsertBlock()->getDataLayout().getTypeSizeInBits(Ty));
  };
  V = Builder.CreateBitOrPointerCast(V, GetBits(From));
  return Builder.CreateBitOrPointerCast(
      Builder.CreateZExtOrTrunc(V, GetBits(To)), To);
}

/// Unlike InlineFunction, this adds no stacksave: PTX's alloca outlives its asm
/// statement.
SmallVector<Value *> Translator::expand(StringRef Name, CallBase &Call,
                                        ArrayRef<Value *> Arguments) {
  if (auto Found = Messages.find(Name); Found != Messages.end())
    for (const Message &Remark : Found->second)
      M.getContext().diagnose(
          OptimizationRemark("warpwave", "SlowFallback", &Call) << Remark.Text);

  Function &Snippet = *Translated->getFunction(Name),
           &Caller = *Call.getFunction();
  IRBuilder<> Builder(&Call);
  ValueToValueMapTy Map;
  for (auto [Parameter, Argument] : zip_equal(Snippet.args(), Arguments))
    Map[&Parameter] = convertBits(Builder, Argument, Parameter.getType());

  BasicBlock *Head = Call.getParent(), *Tail = nullptr;
  if (Snippet.size() > 1) {
    Tail = Head->splitBasicBlock(&Call);
    Head->getTerminator()->eraseFromParent();
  }
  SmallVector<Instruction *> Copies;
  // A snippet that loops forever has no return.
  Value *Result = PoisonValue::get(Snippet.getReturnType());
  for (BasicBlock &Block : Snippet) {
    BasicBlock *Into =
        Block.isEntryBlock()
            ? Head
            : BasicBlock::Create(M.getContext(), "", &Caller, Tail);
    Map[&Block] = Into;
    if (Tail)
      Builder.SetInsertPoint(Into);
    for (Instruction &Original : Block) {
      if (auto *Return = dyn_cast<ReturnInst>(&Original)) {
        Result = Return->getReturnValue();
        if (Tail)
          Builder.CreateBr(Tail);
        continue;
      }
      Map[&Original] = Copies.emplace_back(Original.clone());
      auto *Variable = dyn_cast<AllocaInst>(&Original);
      if (Variable && Variable->getAllocatedType()->isArrayTy())
        Copies.back()->insertBefore(Caller.getEntryBlock().begin());
      else
        Builder.Insert(Copies.back());
    }
  }
  ValueMapper Mapper(Map, RF_NoModuleLevelChanges);
  for (Instruction *Copy : Copies)
    Mapper.remapInstruction(*Copy);

  Result = Mapper.mapValue(*Result);
  SmallVector<Value *> Fields;
  for (unsigned Index : seq(Result->getType()->getStructNumElements()))
    Fields.push_back(FindInsertedValue(Result, Index));
  while (isa<InsertValueInst>(Result)) {
    auto *Insert = cast<InsertValueInst>(Result);
    Result = Insert->getAggregateOperand();
    Insert->eraseFromParent();
  }
  return Fields;
}

void warpwave::replaceCall(CallBase &Call, ArrayRef<Value *> Results) {
  IRBuilder<> Builder(&Call);
  if (auto *Struct = dyn_cast<StructType>(Call.getType())) {
    Value *All = PoisonValue::get(Struct);
    for (auto [Index, Result, Ty] : enumerate(Results, Struct->elements()))
      All = Builder.CreateInsertValue(All, convertBits(Builder, Result, Ty),
                                      Index);
    Call.replaceAllUsesWith(All);
  } else if (!Results.empty()) {
    Call.replaceAllUsesWith(
        convertBits(Builder, Results.front(), Call.getType()));
  }
  Call.eraseFromParent();
}
