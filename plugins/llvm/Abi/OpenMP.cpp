//===- OpenMP.cpp - Run host OpenMP on GCC's runtime ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Passes.h"
#include "Toolkit.h"

#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace warpwave;

/// As in runtime-shim/openmp/Teams.cpp.
static constexpr unsigned MaxSharedVariables = 128;

static bool isRuntimeCall(const Function &F) {
  return F.isDeclaration() && F.getName().starts_with("__kmpc_");
}

static void refuse(const CallBase &Call, const Twine &Why) {
  Call.getContext().diagnose(
      DiagnosticInfoUnsupported(*Call.getFunction(), Why, Call.getDebugLoc()));
}

static void checkRegions(const Function &Fork) {
  constexpr unsigned FixedArguments = 3;
  for (const User *U : Fork.users())
    if (auto *Call = cast<CallBase>(U);
        Call->arg_size() > FixedArguments + MaxSharedVariables)
      refuse(*Call, "an OpenMP region in a CUDA source can share at most " +
                        Twine(MaxSharedVariables) + " variables");
}

PreservedAnalyses LinkOpenMPPass::run(Module &M, ModuleAnalysisManager &) {
  if (none_of(M, isRuntimeCall))
    return PreservedAnalyses::all();
  if (const Function *Fork = M.getFunction("__kmpc_fork_call"))
    checkRegions(*Fork);

  linkBitcodeLibrary(M, "openmp", [](GlobalValue &Value) {
    if (!Value.getName().starts_with("__kmpc_"))
      return;
    Value.setLinkage(GlobalValue::InternalLinkage);
    // LLVM's OpenMP optimizations would assume what LLVM's runtime does.
    Value.setName("warpwave." + Value.getName());
  });

  for (const Function &Missing : make_filter_range(M, isRuntimeCall))
    for (const User *U : Missing.users())
      refuse(*cast<CallBase>(U),
             "this OpenMP construct (" + Missing.getName() +
                 ") is not supported in a CUDA source; move it to a C++ file");
  return PreservedAnalyses::none();
}
