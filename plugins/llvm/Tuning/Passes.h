//===- Passes.h - The tuning passes -----------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_PLUGINS_LLVM_TUNING_PASSES_H
#define WARPWAVE_PLUGINS_LLVM_TUNING_PASSES_H

#include "llvm/IR/PassManager.h"

namespace warpwave {

#define TUNING(Class, Switch, Stage)                                           \
  struct Class : llvm::PassInfoMixin<Class> {                                  \
    /** The pass name of its remarks. */                                       \
    static constexpr const char *Name = "warpwave-" Switch;                    \
    llvm::PreservedAnalyses run(llvm::Function &F,                             \
                                llvm::FunctionAnalysisManager &AM);            \
  };
#include "Tuning/Passes.def"

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_LLVM_TUNING_PASSES_H
