//===- Translation.cpp - From the ptx dialect to LLVM IR ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "warpwave/Translation/Translation.h"
#include "mlir/Dialect/LLVMIR/ROCDLDialect.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"
#include "mlir/Target/LLVMIR/Dialect/Builtin/BuiltinToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/LLVMIR/LLVMToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/ROCDL/ROCDLToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Export.h"
#include "mlir/Tools/Plugins/PassPlugin.h"
#include "mlir/Transforms/Passes.h"
#include "warpwave/Dialect/PTX/PTXDialect.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace mlir;
using namespace mlir::ptx;

void ptx::registerDialects(DialectRegistry &registry) {
  registry.insert<PTXDialect>();
  registerBuiltinDialectTranslation(registry);
  registerLLVMDialectTranslation(registry);
  registerROCDLDialectTranslation(registry);
}

llvm::Error ptx::loadPassPlugin(StringRef path) {
  llvm::Expected<PassPlugin> plugin = PassPlugin::load(path.str());
  if (!plugin)
    return plugin.takeError();
  plugin->registerPassRegistryCallbacks();
  return llvm::Error::success();
}

LogicalResult ptx::runPipeline(ModuleOp module, StringRef pipeline) {
  if (pipeline.empty())
    return success();
  registerCanonicalizerPass();
  registerCSEPass();
  PassManager passes(module->getName());
  std::string problem;
  llvm::raw_string_ostream os(problem);
  if (failed(parsePassPipeline(pipeline, passes, os)))
    return emitError(module.getLoc(), StringRef(problem).trim());
  return passes.run(module);
}

std::unique_ptr<llvm::Module>
ptx::translateToLLVMIR(ModuleOp module, llvm::LLVMContext &context) {
  llvm::Triple triple("amdgcn-amd-amdhsa");
  Builder builder(module.getContext());
  module->setAttr(LLVM::LLVMDialect::getTargetTripleAttrName(),
                  builder.getStringAttr(triple.str()));
  module->setAttr(LLVM::LLVMDialect::getDataLayoutAttrName(),
                  builder.getStringAttr(triple.computeDataLayout()));
  return translateModuleToLLVMIR(module, context, "ptx");
}

void ptx::completeDeviceModule(llvm::Module &module, StringRef chip) {
  module.addModuleFlag(llvm::Module::Error, "amdhsa_code_object_version", 500);
  for (llvm::Function &function : module)
    if (!function.isDeclaration())
      function.addFnAttr("target-cpu", chip);

  // The host may use a variable that no kernel does.
  SmallVector<llvm::GlobalValue *> visible;
  for (llvm::GlobalVariable &variable : module.globals())
    if (variable.isExternallyInitialized())
      visible.push_back(&variable);
  llvm::appendToCompilerUsed(module, visible);
}
