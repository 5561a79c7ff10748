//===- WarpwaveOpt.cpp - Shows each stage from PTX to AMD assembly --------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Assembly.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Support/FileUtilities.h"
#include "mlir/Support/ToolUtilities.h"
#include "warpwave/Conversion/PTXToROCDL.h"
#include "warpwave/Dialect/PTX/Coverage.h"
#include "warpwave/Dialect/PTX/PTXDialect.h"
#include "warpwave/Import/Import.h"
#include "warpwave/Translation/Translation.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/ToolOutputFile.h"
#include "llvm/Support/WithColor.h"

using namespace mlir;
namespace cl = llvm::cl;

namespace {
enum class Stage { PTX, ROCDL, LLVM, Assembly };
} // namespace

static cl::OptionCategory Category("warpwave-opt options");
static cl::opt<std::string> Input(cl::Positional,
                                  cl::desc("<PTX or .mlir file>"),
                                  cl::init("-"), cl::cat(Category));
static cl::opt<std::string> Output("o", cl::desc("Output file"), cl::init("-"),
                                   cl::cat(Category));
static cl::opt<std::string> Chip("chip", cl::desc("The AMD chip"),
                                 cl::init("gfx1100"), cl::cat(Category));
static cl::opt<Stage> Emit(
    "emit", cl::desc("The stage to print"), cl::init(Stage::PTX),
    cl::cat(Category),
    cl::values(clEnumValN(Stage::PTX, "ptx", "the ptx dialect (default)"),
               clEnumValN(Stage::ROCDL, "rocdl", "the llvm and rocdl dialects"),
               clEnumValN(Stage::LLVM, "llvm",
                          "LLVM IR, with collective ops still as calls"),
               clEnumValN(Stage::Assembly, "asm", "optimised AMD assembly")));
static cl::opt<bool> IsMLIR("mlir",
                            cl::desc("Read MLIR, whatever the file's name"),
                            cl::cat(Category));
static cl::list<std::string> Plugins("ptx-pass-plugin",
                                     cl::desc("An MLIR pass plugin to load"),
                                     cl::cat(Category));
static cl::opt<std::string>
    Pipeline("ptx-passes", cl::desc("MLIR passes to run on the ptx dialect"),
             cl::cat(Category));
static cl::opt<bool> Remarks("remarks", cl::desc("Report slow fallbacks"),
                             cl::cat(Category));
static cl::opt<bool> Split("split-input-file",
                           cl::desc("Process each part between // ----- alone"),
                           cl::cat(Category));
static cl::opt<bool>
    VerifyDiagnostics("verify-diagnostics",
                      cl::desc("Check diagnostics against expected-* comments"),
                      cl::cat(Category));
static cl::opt<bool> PrintCoverage("print-isa-table",
                                   cl::desc("Print the table of the PTX ISA"),
                                   cl::cat(Category));

static LogicalResult report(llvm::Error Problem) {
  if (!Problem)
    return success();
  llvm::WithColor::error(llvm::errs(), "warpwave-opt")
      << toString(std::move(Problem)) << '\n';
  return failure();
}

static std::string getPassPluginPath() {
  std::string Self = llvm::sys::fs::getMainExecutable(nullptr, &Category);
  return llvm::sys::path::parent_path(Self).str() +
         "/../lib64/warpwave/WarpwavePasses.so";
}

static OwningOpRef<ModuleOp> read(llvm::SourceMgr &Sources,
                                  MLIRContext &Context) {
  if (IsMLIR || StringRef(Input).ends_with(".mlir"))
    return parseSourceFile<ModuleOp>(Sources, &Context);
  const llvm::MemoryBuffer &Buffer =
      *Sources.getMemoryBuffer(Sources.getMainFileID());
  OwningOpRef<ModuleOp> Module = ptx::importModule(
      Buffer.getBuffer(), Buffer.getBufferIdentifier(), &Context);
  return Module && succeeded(verify(*Module)) ? std::move(Module) : nullptr;
}

static LogicalResult runStages(llvm::SourceMgr &Sources, MLIRContext &Context,
                               const warpwave::Target &Target,
                               raw_ostream &OS) {
  ScopedDiagnosticHandler DropRemarks(&Context, [](Diagnostic &D) {
    return success(!Remarks && D.getSeverity() == DiagnosticSeverity::Remark);
  });
  OwningOpRef<ModuleOp> Module = read(Sources, Context);
  if (!Module || failed(ptx::runPipeline(*Module, Pipeline)))
    return failure();
  if (Emit != Stage::PTX &&
      failed(ptx::lowerToROCDL(*Module, Target,
                               Emit == Stage::ROCDL ? ptx::Collectives::Lower
                                                    : ptx::Collectives::Defer)))
    return failure();
  if (Emit <= Stage::ROCDL) {
    Module->print(OS);
    OS << '\n';
    return success();
  }

  llvm::LLVMContext LLVMContext;
  std::unique_ptr<llvm::Module> IR =
      ptx::translateToLLVMIR(*Module, LLVMContext);
  if (!IR)
    return failure();
  ptx::completeDeviceModule(*IR, Chip);
  if (Emit == Stage::Assembly)
    return report(warpwave::emitAssembly(*IR, Chip, getPassPluginPath(), OS));
  OS << *IR;
  return success();
}

static LogicalResult process(std::unique_ptr<llvm::MemoryBuffer> Buffer,
                             const warpwave::Target &Target, raw_ostream &OS) {
  DialectRegistry Registry;
  ptx::registerDialects(Registry);
  MLIRContext Context(Registry, MLIRContext::Threading::DISABLED);
  Context.printOpOnDiagnostic(false);
  llvm::SourceMgr Sources;
  Sources.AddNewSourceBuffer(std::move(Buffer), SMLoc());
  if (!VerifyDiagnostics) {
    SourceMgrDiagnosticHandler Handler(Sources, &Context);
    return runStages(Sources, Context, Target, OS);
  }
  SourceMgrDiagnosticVerifierHandler Handler(Sources, &Context);
  (void)runStages(Sources, Context, Target, OS);
  return Handler.verify();
}

static LogicalResult run() {
  if (PrintCoverage) {
    MLIRContext Context(MLIRContext::Threading::DISABLED);
    printCoverage(
        Context.getOrLoadDialect<ptx::PTXDialect>()->getInstructionSet(),
        llvm::outs());
    return success();
  }
  llvm::Expected<warpwave::Target> Target = warpwave::Target::get(Chip);
  if (!Target)
    return report(Target.takeError());
  ptx::registerConversionPass();
  for (const std::string &Path : Plugins)
    if (failed(report(ptx::loadPassPlugin(Path))))
      return failure();

  std::string Problem;
  std::unique_ptr<llvm::MemoryBuffer> In = openInputFile(Input, &Problem);
  std::unique_ptr<llvm::ToolOutputFile> Out =
      In ? openOutputFile(Output, &Problem) : nullptr;
  if (!Out)
    return report(llvm::createStringError(Problem));
  auto ProcessPart = [&](std::unique_ptr<llvm::MemoryBuffer> Part,
                         raw_ostream &OS) {
    return process(std::move(Part), *Target, OS);
  };
  if (failed(splitAndProcessBuffer(std::move(In), ProcessPart, Out->os(),
                                   Split ? kDefaultSplitMarker : "")))
    return failure();
  Out->keep();
  return success();
}

int main(int Argc, char **Argv) {
  llvm::InitLLVM Init(Argc, Argv);
  cl::HideUnrelatedOptions(Category);
  registerAsmPrinterCLOptions();
  cl::ParseCommandLineOptions(Argc, Argv,
                              "Shows each stage from PTX to AMD assembly\n");
  return failed(run());
}
