//===- WholeWaves.h - Where all lanes of a wave run -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A fragment in AMD's layout keeps a thread's elements in other lanes. So it
// can live only where the lanes of a wave stay together.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_PLUGINS_LLVM_TUNING_FRAGMENTS_WHOLEWAVES_H
#define WARPWAVE_PLUGINS_LLVM_TUNING_FRAGMENTS_WHOLEWAVES_H

#include "warpwave/Target/Target.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/PostDominators.h"
#include "llvm/Analysis/UniformityAnalysis.h"

namespace warpwave {

class WholeWaves {
public:
  /// On a chip with two warps to a wave, this first gives each loop of products
  /// a second version, for waves that enter it with lanes missing.
  WholeWaves(llvm::Function &F, const Target &Chip,
             llvm::FunctionAnalysisManager &AM);

  /// Whether no branch has split the wave that runs `Block`.
  bool isTogether(const llvm::BasicBlock *Block) const {
    return Together.contains(Block);
  }
  /// Whether that wave also has all its lanes. The last one of a block of
  /// threads may not, if it never multiplies.
  bool isComplete(const llvm::BasicBlock *Block) const {
    return Complete.contains(Block);
  }

  /// The end of the outermost preheader that can stand in for `At`, or `At`.
  llvm::Instruction *
  hoist(llvm::Instruction *At, const llvm::LoopInfo &Loops,
        llvm::function_ref<bool(const llvm::Loop &)> IsInvariant) const;

private:
  void addWarps(llvm::Function &F, llvm::FunctionAnalysisManager &AM);
  void addPairsOfWarps(llvm::Function &F, const Target &Chip,
                       llvm::FunctionAnalysisManager &AM);

  llvm::SmallPtrSet<const llvm::BasicBlock *, 32> Together, Complete;
};

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_LLVM_TUNING_FRAGMENTS_WHOLEWAVES_H
