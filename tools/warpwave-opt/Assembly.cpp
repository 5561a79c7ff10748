//===- Assembly.cpp - From LLVM IR to AMD assembly ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Assembly.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Plugins/PassPlugin.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

static void optimize(Module &M, TargetMachine &Machine,
                     const PassPlugin &Plugin) {
  LoopAnalysisManager LAM;
  FunctionAnalysisManager FAM;
  CGSCCAnalysisManager CGAM;
  ModuleAnalysisManager MAM;
  PassBuilder Builder(&Machine);
  Plugin.registerPassBuilderCallbacks(Builder);
  Builder.registerModuleAnalyses(MAM);
  Builder.registerCGSCCAnalyses(CGAM);
  Builder.registerFunctionAnalyses(FAM);
  Builder.registerLoopAnalyses(LAM);
  Builder.crossRegisterProxies(LAM, FAM, CGAM, MAM);
  Builder.buildPerModuleDefaultPipeline(OptimizationLevel::O3).run(M, MAM);
}

Error warpwave::emitAssembly(Module &M, StringRef Chip, StringRef PluginPath,
                             raw_ostream &OS) {
  LLVMInitializeAMDGPUTargetInfo();
  LLVMInitializeAMDGPUTarget();
  LLVMInitializeAMDGPUTargetMC();
  LLVMInitializeAMDGPUAsmParser();
  LLVMInitializeAMDGPUAsmPrinter();
  Expected<PassPlugin> Plugin = PassPlugin::Load(PluginPath.str());
  if (!Plugin)
    return Plugin.takeError();
  std::string Problem;
  const llvm::Target *AMDGPU =
      TargetRegistry::lookupTarget(M.getTargetTriple(), Problem);
  if (!AMDGPU)
    return createStringError(Problem);
  // The feature is as in warpwave.cfg.
  std::unique_ptr<TargetMachine> Machine(AMDGPU->createTargetMachine(
      M.getTargetTriple(), Chip, "-real-true16", TargetOptions(), Reloc::PIC_,
      std::nullopt, CodeGenOptLevel::Aggressive));
  optimize(M, *Machine, *Plugin);

  buffer_ostream Buffer(OS);
  legacy::PassManager Passes;
  if (Machine->addPassesToEmitFile(Passes, Buffer, nullptr,
                                   CodeGenFileType::AssemblyFile))
    return createStringError("LLVM cannot print AMDGPU assembly");
  Passes.run(M);
  if (M.getContext().getDiagHandlerPtr()->HasErrors)
    return createStringError("the module cannot be compiled for " + Chip);
  return Error::success();
}
