//===- CudaArch.cpp - Record __CUDA_ARCH__ in device code -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Passes.h"

#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace llvm;
using namespace warpwave;

PreservedAnalyses RecordCudaArchPass::run(Module &M, ModuleAnalysisManager &) {
  constexpr StringLiteral Name = "__warpwave_cuda_arch";
  if (M.getNamedGlobal(Name))
    return PreservedAnalyses::all();

  auto *Int = Type::getInt32Ty(M.getContext());
  auto *Variable = new GlobalVariable(
      M, Int, /*isConstant=*/true, GlobalValue::WeakAnyLinkage,
      ConstantInt::get(Int, CudaArch), Name, /*InsertBefore=*/nullptr,
      GlobalValue::NotThreadLocal, AMDGPUAS::CONSTANT_ADDRESS);
  Variable->setVisibility(GlobalValue::ProtectedVisibility);
  appendToCompilerUsed(M, Variable);
  return PreservedAnalyses::none();
}
