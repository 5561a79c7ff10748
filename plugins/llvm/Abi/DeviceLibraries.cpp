//===- DeviceLibraries.cpp - Link the device libraries --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Passes.h"
#include "Toolkit.h"

#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"
#include "llvm/TargetParser/TargetParser.h"

using namespace llvm;
using namespace warpwave;

static bool needsFunction(const Module &M, StringRef Prefix) {
  return any_of(M, [&](const Function &F) {
    return F.isDeclaration() && !F.isIntrinsic() && !F.use_empty() &&
           F.getName().starts_with(Prefix);
  });
}

/// A function of the user's, whose attributes say what the module is for.
static const Function *findModel(const Module &M) {
  auto Model = find_if(M, [](const Function &F) {
    return !F.isDeclaration() && F.hasFnAttribute("target-cpu");
  });
  return Model == M.end() ? nullptr : &*Model;
}

/// Each module keeps its own copy of library code. Library state is shared
/// between modules that are linked together, and the shim finds it by name.
static void adopt(GlobalValue &Value, const Function &Model) {
  auto *Variable = dyn_cast<GlobalVariable>(&Value);
  if (Variable && Variable->hasAppendingLinkage())
    return;
  if (Variable && Variable->getName().starts_with("__warpwave")) {
    if (!Variable->hasLocalLinkage())
      Variable->setLinkage(GlobalValue::WeakAnyLinkage);
    return;
  }
  Value.setLinkage(GlobalValue::InternalLinkage);
  if (auto *F = dyn_cast<Function>(&Value)) {
    F->setComdat(nullptr);
    for (BasicBlock &Block : *F)
      for (Instruction &I : Block)
        if (I.isAtomic() || I.isVolatile())
          I.setMetadata(LibraryAccess, MDNode::get(I.getContext(), {}));
    F->addFnAttr(Model.getFnAttribute("target-cpu"));
    // A function's own features replace the command line's; see warpwave.cfg.
    if (Attribute Own = F->getFnAttribute("target-features"); Own.isValid())
      F->addFnAttr("target-features",
                   (Own.getValueAsString() + ",-real-true16").str());
    // A function with another float mode would not be inlined.
    for (StringRef Mode : {"denormal-fp-math", "denormal-fp-math-f32"}) {
      F->removeFnAttr(Mode);
      if (Model.hasFnAttribute(Mode))
        F->addFnAttr(Model.getFnAttribute(Mode));
    }
  }
}

/// Defines the constants through which ROCm's libraries ask about the target.
static void defineControlConstants(Module &M, const Function &Model) {
  AMDGPU::IsaVersion Isa = AMDGPU::getIsaVersion(
      Model.getFnAttribute("target-cpu").getValueAsString());
  bool Wave64 = Isa.Major < 10 || Model.getFnAttribute("target-features")
                                      .getValueAsString()
                                      .contains("+wavefrontsize64");
  const std::pair<StringRef, unsigned> Constants[] = {
      {"__oclc_ABI_version", 500},
      {"__oclc_ISA_version", Isa.Major * 1000 + Isa.Minor * 100 + Isa.Stepping},
      {"__oclc_wavefrontsize64", Wave64},
      {"__oclc_wavefrontsize_log2", Wave64 ? 6 : 5},
      {"__oclc_daz_opt",
       Model.getDenormalMode(APFloat::IEEEsingle()).inputsAreZero()},
      {"__oclc_correctly_rounded_sqrt32", true},
      {"__oclc_finite_only_opt", false},
      {"__oclc_unsafe_math_opt", false},
  };
  for (auto [Name, Value] : Constants) {
    GlobalVariable *Variable = M.getNamedGlobal(Name);
    if (!Variable || !Variable->isDeclaration())
      continue;
    Variable->setInitializer(ConstantInt::get(Variable->getValueType(), Value));
    Variable->setConstant(true);
    Variable->setLinkage(GlobalValue::InternalLinkage);
  }
}

PreservedAnalyses LinkDeviceLibrariesPass::run(Module &M,
                                               ModuleAnalysisManager &) {
  const Function *Model = findModel(M);
  if (!Model)
    return PreservedAnalyses::all();

  auto Link = [&](StringRef Library, StringRef Prefix) {
    return needsFunction(M, Prefix) &&
           linkBitcodeLibrary(
               M, Library, [&](GlobalValue &Value) { adopt(Value, *Model); });
  };
  Link("warpwave", "");
  // ocml and ockl call each other.
  while (Link("ocml", "__ocml_") || Link("ockl", "__ockl_"))
    ;
  defineControlConstants(M, *Model);
  return PreservedAnalyses::none();
}
