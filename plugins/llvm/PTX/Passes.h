//===- Passes.h - The passes that translate PTX -----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_PLUGINS_LLVM_PTX_PASSES_H
#define WARPWAVE_PLUGINS_LLVM_PTX_PASSES_H

#include "Abi/Passes.h"

namespace warpwave {

struct InlinePTXOptions {
  /// Instructions that are newer than this, such as 86, are errors.
  unsigned Sm;
  /// MLIR pass plugins, and a pipeline to run on the ptx dialect.
  std::vector<std::string> PassPlugins;
  std::string Pipeline;
};

/// Replaces each PTX asm statement with the IR that it means. Collective
/// operations become opaque calls, and errors become calls that report them.
struct TranslateInlinePTXPass : RequiredPass<TranslateInlinePTXPass> {
  explicit TranslateInlinePTXPass(InlinePTXOptions Options)
      : Options(std::move(Options)) {}
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);

  InlinePTXOptions Options;
};

/// Turns the carry flag, and registers that several asm statements share, into
/// SSA values. It inlines the calls that such a value would have to cross.
struct PromoteSharedRegistersPass : RequiredPass<PromoteSharedRegistersPass> {
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);
};

/// Lowers what only a kernel's own body can do: ending a thread, measuring
/// static shared memory, and clearing the counted barriers.
struct LowerKernelContextPass : RequiredPass<LowerKernelContextPass> {
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);
};

/// Reports the errors in PTX that a kernel can still reach.
struct ReportDeferredErrorsPass : RequiredPass<ReportDeferredErrorsPass> {
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);
};

/// Expands the calls that stand for warp, barrier and matrix operations, each
/// for the constants that it is called with.
struct LowerCollectivesPass : RequiredPass<LowerCollectivesPass> {
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);
};

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_LLVM_PTX_PASSES_H
