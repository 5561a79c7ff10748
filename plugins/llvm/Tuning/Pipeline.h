//===- Pipeline.h - Where the tuning passes run -----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_PLUGINS_LLVM_TUNING_PIPELINE_H
#define WARPWAVE_PLUGINS_LLVM_TUNING_PIPELINE_H

#include "llvm/IR/PassManager.h"

namespace warpwave {

enum class TuningStage {
  /// After the first lowering step, before any optimisation.
  Start,
  /// After inlining, while collective operations are still opaque calls.
  BeforeCollectives,
  /// Once those are lowered, and before loops are unrolled in part.
  AfterCollectives,
  /// After all of LLVM's optimisations, before its back end.
  Last
};

/// Adds the passes of `Stage` that are not switched off.
void addTuningPasses(llvm::ModulePassManager &Passes, TuningStage Stage);

/// Adds the pass that opt calls `Name`, if there is one.
bool parseTuningPass(llvm::StringRef Name, llvm::FunctionPassManager &Passes);

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_LLVM_TUNING_PIPELINE_H
