//===- Plugin.cpp - The LLVM pass plugin and its pipeline -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Abi/Passes.h"
#include "Backend/Passes.h"
#include "PTX/Passes.h"
#include "Scheduling/Passes.h"
#include "Tuning/FuseMultiplyAdd.h"
#include "Tuning/Pipeline.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Plugins/PassPlugin.h"
#include "llvm/Support/CommandLine.h"

using namespace llvm;
using namespace warpwave;

static cl::opt<unsigned> CudaArch("warpwave-cuda-arch", cl::init(860),
                                  cl::desc("The value of __CUDA_ARCH__"));
static cl::opt<bool>
    SplitGrids("warpwave-split-grids",
               cl::desc("Let the runtime launch wide grids in pieces"));
static cl::list<std::string>
    PTXPassPlugins("warpwave-ptx-pass-plugin",
                   cl::desc("An MLIR pass plugin to load"));
static cl::opt<std::string> PTXPasses(
    "warpwave-ptx-passes",
    cl::desc("MLIR passes to run on inline PTX before it is lowered"));

static TranslateInlinePTXPass createTranslateInlinePTXPass() {
  return TranslateInlinePTXPass({CudaArch / 10, *&PTXPassPlugins, PTXPasses});
}

namespace {
/// Clang builds one pipeline before it has a module, so this chooses later.
struct BySide : RequiredPass<BySide> {
  PreservedAnalyses run(Module &M, ModuleAnalysisManager &AM) {
    return (M.getTargetTriple().isAMDGCN() ? Device : Host).run(M, AM);
  }

  void tune(TuningStage Stage, OptimizationLevel Level) {
    if (Level != OptimizationLevel::O0)
      addTuningPasses(Device, Stage);
  }

  ModulePassManager Device, Host;
};
} // namespace

/// Before any optimisation, which would take PTX for AMD assembly.
static BySide buildFirstStep(OptimizationLevel Level) {
  BySide Passes;
  Passes.Device.addPass(LowerBuiltinVariablesPass());
  Passes.Device.addPass(RedirectLibraryCallsPass());
  Passes.Device.addPass(createTranslateInlinePTXPass());
  Passes.Device.addPass(PromoteSharedRegistersPass());
  Passes.Device.addPass(LowerKernelContextPass());
  Passes.Device.addPass(LinkDeviceLibrariesPass());
  Passes.Device.addPass(RecordCudaArchPass(CudaArch));
  Passes.tune(TuningStage::Start, Level);
  Passes.Host.addPass(RedirectHostCallsPass(CudaArch));
  Passes.Host.addPass(LinkOpenMPPass());
  return Passes;
}

/// After inlining and unrolling, but before AMDGPU's attributor, which would
/// assume the worst of the calls that stand for collective operations.
static BySide buildSecondStep(OptimizationLevel Level) {
  BySide Passes;
  Passes.Device.addPass(ReportDeferredErrorsPass());
  Passes.Device.addPass(ScheduleThreadsPass());
  Passes.tune(TuningStage::BeforeCollectives, Level);
  Passes.Device.addPass(LowerCollectivesPass());
  Passes.Device.addPass(
      createModuleToFunctionPassAdaptor(FuseMultiplyAddPass()));
  Passes.tune(TuningStage::AfterCollectives, Level);
  if (SplitGrids)
    Passes.Device.addPass(SplitGridsPass());
  return Passes;
}

static BySide buildLastStep(const PassBuilder &Builder,
                            OptimizationLevel Level) {
  BySide Passes;
  Passes.tune(TuningStage::Last, Level);
  Passes.Device.addPass(createModuleToFunctionPassAdaptor(HideOperandsPass()));
  Passes.Device.addPass(GuardCombinesPass(Builder));
  return Passes;
}

static bool parsePass(StringRef Name, ModulePassManager &Passes,
                      ArrayRef<PassBuilder::PipelineElement>) {
  auto Add = [&](StringRef Suffix, auto Pass) {
    if (Name != ("warpwave-" + Suffix).str())
      return false;
    Passes.addPass(std::move(Pass));
    return true;
  };
  return Add("first-step", buildFirstStep(OptimizationLevel::O0)) ||
         Add("second-step", buildSecondStep(OptimizationLevel::O0)) ||
         Add("builtin-variables", LowerBuiltinVariablesPass()) ||
         Add("library-calls", RedirectLibraryCallsPass()) ||
         Add("inline-ptx", createTranslateInlinePTXPass()) ||
         Add("shared-registers", PromoteSharedRegistersPass()) ||
         Add("kernel-context", LowerKernelContextPass()) ||
         Add("device-libraries", LinkDeviceLibrariesPass()) ||
         Add("cuda-arch", RecordCudaArchPass(CudaArch)) ||
         Add("split-grids", SplitGridsPass()) ||
         Add("host-calls", RedirectHostCallsPass(CudaArch)) ||
         Add("openmp", LinkOpenMPPass()) ||
         Add("deferred-errors", ReportDeferredErrorsPass()) ||
         Add("schedule-threads", ScheduleThreadsPass()) ||
         Add("collectives", LowerCollectivesPass()) ||
         Add("hide-operands",
             createModuleToFunctionPassAdaptor(HideOperandsPass()));
}

static void registerCallbacks(PassBuilder &Builder) {
  Builder.registerPipelineStartEPCallback(
      [](ModulePassManager &Passes, OptimizationLevel Level) {
        Passes.addPass(buildFirstStep(Level));
      });
  Builder.registerOptimizerEarlyEPCallback(
      [](ModulePassManager &Passes, OptimizationLevel Level,
         ThinOrFullLTOPhase) { Passes.addPass(buildSecondStep(Level)); });
  Builder.registerOptimizerLastEPCallback([&Builder](ModulePassManager &Passes,
                                                     OptimizationLevel Level,
                                                     ThinOrFullLTOPhase) {
    Passes.addPass(buildLastStep(Builder, Level));
  });
  Builder.registerPipelineParsingCallback(parsePass);
  Builder.registerPipelineParsingCallback(
      [](StringRef Name, FunctionPassManager &Passes,
         ArrayRef<PassBuilder::PipelineElement>) {
        return parseTuningPass(Name, Passes);
      });
}

extern "C" PassPluginLibraryInfo llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "Warpwave", LLVM_VERSION_STRING,
          registerCallbacks};
}
