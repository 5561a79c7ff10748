//===- Main.cpp - nvcc, for AMD GPUs --------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ClangCommands.h"
#include "Driver.h"
#include "HostTools.h"
#include "Targets.h"

#include "common/Chips.h"
#include "common/Toolkit.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/WithColor.h"

#include <unistd.h>

using namespace llvm;
using namespace warpwave;
using namespace warpwave::nvcc;

/// Build systems look for "nvcc: NVIDIA", "Cuda compiler driver" and the
/// release line; some take the last word that starts with V.
static void printVersion() {
  outs() << "nvcc: NVIDIA (R) Cuda compiler driver interface, implemented for "
            "AMD GPUs by Warpwave " WARPWAVE_VERSION "\n"
            "Cuda compilation tools, release 13.0, V13.0.88\n";
}

/// Returns whether an option asked a question instead of a compilation.
static bool answerQuestion(const CommandLine &Options) {
  if (Options.has(OPT_help))
    printHelp(outs());
  if (Options.has(OPT_version))
    printVersion();
  for (unsigned Number : getListedArchitectures()) {
    if (Options.has(OPT_list_gpu_arch) && Options.has(OPT_list_gpu_code))
      outs() << "arch=compute_" << Number << ",code=sm_" << Number << "\n";
    else if (Options.has(OPT_list_gpu_arch))
      outs() << "compute_" << Number << "\n";
    else if (Options.has(OPT_list_gpu_code))
      outs() << "sm_" << Number << "\n";
  }
  if (Options.has(OPT_list_chips))
    for (StringRef Chip : getKnownChips())
      outs() << Chip << "\n";
  return Options.has(OPT_help, OPT_version, OPT_list_gpu_arch,
                     OPT_list_gpu_code, OPT_list_chips);
}

/// CMake learns the toolkit's layout and default architecture from these lines.
static void printSettings(unsigned Architecture) {
  errs() << "#$ _HERE_=" << inToolkit("bin") << "\n"
         << "#$ TOP=" << getToolkitFolder() << "\n"
         << "#$ NVVMIR_LIBRARY_DIR=" << inToolkit("nvvm/libdevice") << "\n"
         << "#$ PATH=" << sys::Process::GetEnv("PATH").value_or("") << "\n"
         << "#$ INCLUDES=" << quote("-I" + inToolkit("include")) << "\n"
         << "#$ SYSTEM_INCLUDES="
         << quote({"-isystem", inToolkit("include/cccl")}) << "\n"
         << "#$ LIBRARIES=" << quote(getToolkitLibraryFlag()) << "\n"
         << "#$ DEVICE_FLAGS=-arch compute_" << Architecture << "\n";
}

static Expected<std::optional<std::string>>
compile(const CommandLine &Options) {
  Compilation C(Options);
  if (Error Err = chooseArchitecture(Options).moveInto(C.Architecture))
    return Err;
  // A misspelt chip is an error even where this call has no device code.
  if (namesChips(Options))
    if (Error Err = C.getChips().takeError())
      return Err;
  if (C.Steps.isVerbose())
    printSettings(C.Architecture);
  if (Error Err = C.Steps.start())
    return Err;
  return drive(C);
}

/// Becomes the program, with the environment that the user gave us.
static Error runProgram(const std::string &Program, const CommandLine &Options,
                        ArrayRef<char *> Environment) {
  Strings Words = {Program};
  append(Words, Options.getToolOptions(OPT_run_args));
  auto Arguments = map_to_vector(Words, [](auto &Word) { return Word.data(); });
  Arguments.push_back(nullptr);
  execve(Program.c_str(), Arguments.data(), Environment.data());
  return createFileError(Program, errnoAsErrorCode());
}

static Error run(ArrayRef<const char *> Arguments) {
  CommandLine Options;
  if (Error Err = Options.parse(Arguments))
    return Err;
  if (answerQuestion(Options))
    return Error::success();

  std::vector<char *> Environment;
  for (char **Entry = environ; *Entry; ++Entry)
    Environment.push_back(*Entry);
  Environment.push_back(nullptr);

  preferPatchedClang();
  Expected<std::optional<std::string>> Program = compile(Options);
  if (!Program || !*Program)
    return Program.takeError();
  return runProgram(**Program, Options, Environment);
}

int main(int Argc, const char **Argv) {
  Error Err = run({Argv + 1, Argv + Argc});
  if (!Err)
    return 0;
  handleAllErrors(
      std::move(Err), [](const StepFailed &) {},
      [](const ErrorInfoBase &Cause) {
        WithColor::error(errs(), "nvcc") << Cause.message() << "\n";
      });
  return 1;
}
