//===- LibraryCalls.cpp - Give Clang's builtins CUDA's meaning ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// libstdc++ and libcu++ call builtins such as __builtin_sin. Clang turns those
// into calls to a C library that the device does not have, or into intrinsics
// that the AMDGPU back end approximates or cannot compile.
//
//===----------------------------------------------------------------------===//

#include "Passes.h"

#include "llvm/ADT/StringSwitch.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace warpwave;

/// The library symbol for a math function, without its type suffix.
static StringRef findSymbol(StringRef Name) {
  return StringSwitch<StringRef>(Name)
#define __WARPWAVE_MATH(Name, Symbol, ...) .Case(#Name, Symbol)
#define __WARPWAVE_FAST_MATH __WARPWAVE_MATH
#include "../../../device-libs/include/warpwave/detail/math.def"
      .Case("pow", "__ocml_pow")
      .Default("");
}

/// The function to call in place of F, or nothing.
static std::string findReplacement(const Function &F) {
  StringRef Name = F.getName();
  // HIP aborts the process on the hardware's trap.
  if (Name == "llvm.trap")
    return "__warpwave_trap";
  // The intrinsics with two results differ from the C functions.
  if (F.getReturnType()->isStructTy())
    return "";

  bool IsFloat;
  if (Name.consume_front("llvm.")) {
    IsFloat = Name.consume_back(".f32");
    Name.consume_back(".f64");
  } else {
    IsFloat = findSymbol(Name).empty() && Name.consume_back("f");
  }
  StringRef Symbol = findSymbol(Name);
  return Symbol.empty() ? "" : (Symbol + (IsFloat ? "_f32" : "_f64")).str();
}

/// Whether the back end's quick expansion of the call is good enough.
static bool mayApproximate(const CallInst &Call) {
  return Call.getIntrinsicID() && Call.getType()->isFloatTy() &&
         Call.hasApproxFunc();
}

PreservedAnalyses RedirectLibraryCallsPass::run(Module &M,
                                                ModuleAnalysisManager &) {
  bool Changed = false;
  for (Function &F : M) {
    std::string Replacement = F.isDeclaration() ? findReplacement(F) : "";
    if (Replacement.empty())
      continue;
    for (User *U : make_early_inc_range(F.users())) {
      auto *Call = dyn_cast<CallInst>(U);
      if (!Call || Call->getCalledOperand() != &F || mayApproximate(*Call))
        continue;
      Call->setCalledFunction(
          M.getOrInsertFunction(Replacement, F.getFunctionType()));
      Changed = true;
    }
  }
  return Changed ? PreservedAnalyses::none() : PreservedAnalyses::all();
}
