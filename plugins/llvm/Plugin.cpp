//===- Plugin.cpp - The LLVM pass plugin and its pipeline -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Abi/Passes.h"
#include "PTX/Passes.h"
#include "Scheduling/Passes.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Plugins/PassPlugin.h"
#include "llvm/Support/CommandLine.h"

using namespace llvm;
using namespace warpwave;

static cl::opt<unsigned> CudaArch("warpwave-cuda-arch", cl::init(860),
                                  cl::desc("The value of __CUDA_ARCH__"));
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

  ModulePassManager Device, Host;
};
} // namespace

/// Before any optimisation, which would take PTX for AMD assembly.
static BySide buildFirstStep() {
  BySide Passes;
  Passes.Device.addPass(LowerBuiltinVariablesPass());
  Passes.Device.addPass(RedirectLibraryCallsPass());
  Passes.Device.addPass(createTranslateInlinePTXPass());
  Passes.Device.addPass(PromoteSharedRegistersPass());
  Passes.Device.addPass(LowerKernelContextPass());
  Passes.Device.addPass(LinkDeviceLibrariesPass());
  Passes.Device.addPass(RecordCudaArchPass(CudaArch));
  Passes.Host.addPass(RedirectHostCallsPass(CudaArch));
  Passes.Host.addPass(LinkOpenMPPass());
  return Passes;
}

/// After inlining and unrolling, but before AMDGPU's attributor, which would
/// assume the worst of the calls that stand for collective operations.
static BySide buildSecondStep() {
  BySide Passes;
  Passes.Device.addPass(ReportDeferredErrorsPass());
  Passes.Device.addPass(ScheduleThreadsPass());
  Passes.Device.addPass(LowerCollectivesPass());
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
  return Add("first-step", buildFirstStep()) ||
         Add("second-step", buildSecondStep()) ||
         Add("builtin-variables", LowerBuiltinVariablesPass()) ||
         Add("library-calls", RedirectLibraryCallsPass()) ||
         Add("inline-ptx", createTranslateInlinePTXPass()) ||
         Add("shared-registers", PromoteSharedRegistersPass()) ||
         Add("kernel-context", LowerKernelContextPass()) ||
         Add("device-libraries", LinkDeviceLibrariesPass()) ||
         Add("cuda-arch", RecordCudaArchPass(CudaArch)) ||
         Add("host-calls", RedirectHostCallsPass(CudaArch)) ||
         Add("openmp", LinkOpenMPPass()) ||
         Add("deferred-errors", ReportDeferredErrorsPass()) ||
         Add("schedule-threads", ScheduleThreadsPass()) ||
         Add("collectives", LowerCollectivesPass());
}

static void registerCallbacks(PassBuilder &Builder) {
  Builder.registerPipelineStartEPCallback(
      [](ModulePassManager &Passes, OptimizationLevel) {
        Passes.addPass(buildFirstStep());
      });
  Builder.registerOptimizerEarlyEPCallback(
      [](ModulePassManager &Passes, OptimizationLevel, ThinOrFullLTOPhase) {
        Passes.addPass(buildSecondStep());
      });
  Builder.registerPipelineParsingCallback(parsePass);
}

extern "C" PassPluginLibraryInfo llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "Warpwave", LLVM_VERSION_STRING,
          registerCallbacks};
}
