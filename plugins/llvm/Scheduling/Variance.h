//===- Variance.h - What differs between the lanes of a warp ----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_PLUGINS_LLVM_SCHEDULING_VARIANCE_H
#define WARPWAVE_PLUGINS_LLVM_SCHEDULING_VARIANCE_H

#include "llvm/Analysis/UniformityAnalysis.h"
#include "llvm/IR/Dominators.h"

namespace warpwave {

/// Refines LLVM's uniformity, which is that of a wave and knows neither votes
/// nor warp indices. It takes threadIdx.x / 32 to be the same throughout a
/// warp.
class WarpVariance {
public:
  WarpVariance(const llvm::UniformityInfo &Uniformity,
               const llvm::DominatorTree &Dominators)
      : Uniformity(Uniformity), Dominators(Dominators) {}

  bool varies(const llvm::Value *V, unsigned Depth = 0);

private:
  bool compute(const llvm::Instruction &I, unsigned Depth);
  bool dropsLaneBits(const llvm::Instruction &I, unsigned Depth);
  bool isThreadIndex(const llvm::Value *V, unsigned Depth);

  const llvm::UniformityInfo &Uniformity;
  const llvm::DominatorTree &Dominators;
  llvm::DenseMap<const llvm::Value *, bool> Known;
};

/// Whether `V` is a collective operation that gives its whole warp one result.
bool isWarpWideResult(const llvm::Value *V);

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_LLVM_SCHEDULING_VARIANCE_H
