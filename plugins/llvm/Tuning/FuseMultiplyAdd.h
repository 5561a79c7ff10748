//===- FuseMultiplyAdd.h - Contracts as nvcc does ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_PLUGINS_LLVM_TUNING_FUSEMULTIPLYADD_H
#define WARPWAVE_PLUGINS_LLVM_TUNING_FUSEMULTIPLYADD_H

#include "llvm/IR/PassManager.h"

namespace warpwave {

/// Fuses each product with the sums that use it, where -fmad allows. The back
/// end would too, but on chips with packed floats LLVM's vectoriser first pairs
/// some products, which are then rounded. Results would depend on the chip and
/// on how loops were tuned.
struct FuseMultiplyAddPass : llvm::PassInfoMixin<FuseMultiplyAddPass> {
  llvm::PreservedAnalyses run(llvm::Function &F,
                              llvm::FunctionAnalysisManager &);
};

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_LLVM_TUNING_FUSEMULTIPLYADD_H
