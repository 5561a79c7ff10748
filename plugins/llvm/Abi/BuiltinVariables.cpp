//===- BuiltinVariables.cpp - threadIdx and its kin -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Passes.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/ReplaceConstant.h"

using namespace llvm;
using namespace warpwave;

static constexpr std::pair<StringLiteral, StringLiteral> IndexRegisters[] = {
    {"threadIdx", "%tid"},
    {"blockIdx", "%ctaid"},
    {"blockDim", "%ntid"},
    {"gridDim", "%nctaid"},
};

/// The headers' declaration of \p Name, unless the program defines its own.
static GlobalVariable *findBuiltin(Module &M, StringRef Name) {
  GlobalVariable *Variable = M.getNamedGlobal(Name);
  return Variable && Variable->isDeclaration() ? Variable : nullptr;
}

static Value *readRegister(IRBuilder<> &Builder, const Twine &Name) {
  auto *Type = FunctionType::get(Builder.getInt32Ty(), /*isVarArg=*/false);
  CallInst *Call = Builder.CreateCall(
      InlineAsm::get(Type, ("mov.u32 $0, " + Name + ";").str(), "=r",
                     /*hasSideEffects=*/false));
  Call->setDoesNotAccessMemory();
  Call->setDoesNotThrow();
  return Call;
}

/// Makes a local copy of the vector \p Register. The variables are objects,
/// which a program may copy whole or bind references to; SROA keeps only the
/// components that it reads.
static Value *copyRegister(Function &F, StringRef Register) {
  IRBuilder<> Builder(&*F.getEntryBlock().getFirstNonPHIOrDbgOrAlloca());
  auto *Type = ArrayType::get(Builder.getInt32Ty(), 3);
  Value *Copy = Builder.CreateAlloca(Type);
  for (auto [Index, Axis] : enumerate(StringRef("xyz")))
    Builder.CreateStore(
        readRegister(Builder, Register + "." + Twine(Axis)),
        Builder.CreateConstInBoundsGEP2_32(Type, Copy, 0, Index));
  return Builder.CreateAddrSpaceCast(Copy, Builder.getPtrTy());
}

/// In relocatable code, Clang lists the external variables that host code may
/// use, and takes a __device__ function of nvcc's dialect for such code.
static void dropFromHostUses(GlobalVariable &Variable) {
  GlobalVariable *List =
      Variable.getParent()->getNamedGlobal("__clang_gpu_used_external");
  if (!List)
    return;
  for (Value *Entry : List->getInitializer()->operand_values())
    if (Entry->stripPointerCasts() == &Variable) {
      List->getInitializer()->handleOperandChange(
          Entry, Constant::getNullValue(Entry->getType()));
      break;
    }
  Variable.removeDeadConstantUsers();
}

static void lowerIndexVariable(GlobalVariable &Variable, StringRef Register) {
  dropFromHostUses(Variable);
  convertUsersOfConstantsToInstructions(&Variable);
  DenseMap<Function *, Value *> Copies;
  // Clang reaches a device variable only through a cast to a generic pointer.
  for (User *U : make_early_inc_range(Variable.users())) {
    auto *Cast = dyn_cast<AddrSpaceCastInst>(U);
    if (!Cast)
      continue;
    Value *&Copy = Copies[Cast->getFunction()];
    if (!Copy)
      Copy = copyRegister(*Cast->getFunction(), Register);
    Cast->replaceAllUsesWith(Copy);
    Cast->eraseFromParent();
  }
  if (Variable.use_empty())
    Variable.eraseFromParent();
  else
    Variable.getContext().emitError("the address of '" + Variable.getName() +
                                    "' cannot initialize a variable");
}

static void defineWarpSize(GlobalVariable &WarpSize) {
  WarpSize.setInitializer(ConstantInt::get(WarpSize.getValueType(), 32));
  WarpSize.setConstant(true);
  WarpSize.setExternallyInitialized(false);
  WarpSize.setLinkage(GlobalValue::InternalLinkage);
}

PreservedAnalyses LowerBuiltinVariablesPass::run(Module &M,
                                                 ModuleAnalysisManager &) {
  for (auto [Name, Register] : IndexRegisters)
    if (GlobalVariable *Variable = findBuiltin(M, Name))
      lowerIndexVariable(*Variable, Register);
  if (GlobalVariable *WarpSize = findBuiltin(M, "warpSize"))
    defineWarpSize(*WarpSize);
  return PreservedAnalyses::none();
}
