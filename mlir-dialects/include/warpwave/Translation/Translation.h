//===- Translation.h - From the ptx dialect to LLVM IR ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_TRANSLATION_TRANSLATION_H
#define WARPWAVE_TRANSLATION_TRANSLATION_H

#include "mlir/IR/BuiltinOps.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/Error.h"

namespace mlir::ptx {

/// Adds the dialects and translations that the steps from PTX to LLVM IR need.
void registerDialects(DialectRegistry &registry);

/// Loads an MLIR pass plugin, whose passes pipelines may then name.
llvm::Error loadPassPlugin(StringRef path);

/// Runs a textual pass pipeline. Failures go to the context's handlers.
LogicalResult runPipeline(ModuleOp module, StringRef pipeline);

/// Translates a lowered module to LLVM IR for AMDGPU.
std::unique_ptr<llvm::Module> translateToLLVMIR(ModuleOp module,
                                                llvm::LLVMContext &context);

/// Gives the translation of a PTX file what Clang gives a device module.
void completeDeviceModule(llvm::Module &module, StringRef chip);

} // namespace mlir::ptx

#endif // WARPWAVE_TRANSLATION_TRANSLATION_H
