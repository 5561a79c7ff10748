//===- Passes.h - CUDA's conventions in Clang's HIP output ------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_PLUGINS_LLVM_ABI_PASSES_H
#define WARPWAVE_PLUGINS_LLVM_ABI_PASSES_H

#include "llvm/IR/PassManager.h"

namespace warpwave {

/// A pass without which the program would not link, so it runs at -O0 too.
template <class Pass> struct RequiredPass : llvm::PassInfoMixin<Pass> {
  static bool isRequired() { return true; }
};

/// Gives threadIdx and its kin, which the headers only declare, their values.
/// It reads them with inline PTX, so it runs before PTX is translated.
struct LowerBuiltinVariablesPass : RequiredPass<LowerBuiltinVariablesPass> {
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);
};

/// Sends the math calls and traps that Clang's builtins produce to the device
/// libraries. It runs before PTX is translated, which uses the same intrinsics.
struct RedirectLibraryCallsPass : RequiredPass<RedirectLibraryCallsPass> {
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);
};

/// Metadata on the device libraries' atomic and volatile accesses, which never
/// wait for another lane.
constexpr llvm::StringLiteral LibraryAccess = "warpwave.library";

/// Links what the module needs of Warpwave's and ROCm's device libraries.
/// Clang would do that before the PTX lowering has added its calls.
struct LinkDeviceLibrariesPass : RequiredPass<LinkDeviceLibrariesPass> {
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);
};

/// Stores __CUDA_ARCH__ in the code object, for the runtime to report.
struct RecordCudaArchPass : RequiredPass<RecordCudaArchPass> {
  explicit RecordCudaArchPass(unsigned CudaArch) : CudaArch(CudaArch) {}
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);

  unsigned CudaArch;
};

/// Gives each kernel a last parameter, a GridPiece, and has blockIdx.x and
/// gridDim follow it. The module must hold all code that its kernels call.
struct SplitGridsPass : RequiredPass<SplitGridsPass> {
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);
};

/// Turns the calls to HIP that Clang generates in host code into calls to the
/// shim. HIP's own names stay free for the real HIP in the same process.
struct RedirectHostCallsPass : RequiredPass<RedirectHostCallsPass> {
  explicit RedirectHostCallsPass(unsigned CudaArch) : CudaArch(CudaArch) {}
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);

  unsigned CudaArch;
};

/// Makes host code call GCC's OpenMP runtime, as the program's other objects
/// do, in place of LLVM's.
struct LinkOpenMPPass : RequiredPass<LinkOpenMPPass> {
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);
};

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_LLVM_ABI_PASSES_H
