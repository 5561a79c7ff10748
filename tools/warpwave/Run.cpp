//===- Run.cpp - warpwave run and warpwave setup --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Commands.h"
#include "Environment.h"

#include "common/Chips.h"
#include "common/Toolkit.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/WithColor.h"

#include <unistd.h>

using namespace llvm;
using namespace warpwave;

/// Replaces this process, so that signals and the exit status are the
/// program's.
static Error execute(const std::string &Program, Arguments Words) {
  std::vector<const char *> Terminated = Words;
  Terminated.push_back(nullptr);
  execv(Program.c_str(), const_cast<char **>(Terminated.data()));
  return createFileError(Program, errnoAsErrorCode());
}

static Expected<std::string> findProgram(StringRef Name) {
  if (ErrorOr<std::string> OnPath = sys::findProgramByName(Name))
    return *OnPath;
  if (sys::fs::exists(Name))
    return Name.str();
  return createStringError("cannot find the program '" + Name + "'");
}

/// A chip that the program has code for, if its file tells.
static std::string chooseSimulatedChip(StringRef Program) {
  std::string Variable = sys::Process::GetEnv("WARPWAVE_ARCH").value_or("");
  StringRef Preferred = Variable.empty() ? StringRef(DefaultChip)
                                         : StringRef(Variable).split(',').first;
  auto Objects = expectedToOptional(findCodeObjects(Program));
  if (!Objects || Objects->empty() ||
      any_of(*Objects, [&](auto &Object) { return Object.Chip == Preferred; }))
    return Preferred.str();
  return Objects->front().Chip;
}

/// Takes the options off \p Words, and returns the chips of --sim.
static Expected<std::optional<std::string>> readOptions(Arguments &Words) {
  std::optional<std::string> Simulated;
  while (!Words.empty() && Words.front()[0] == '-') {
    StringRef Option = Words.consume_front();
    if (Option == "--")
      break;
    if (Option == "--sim" && !Words.empty())
      Option = Words.consume_front();
    else if (!Option.consume_front("--sim="))
      return createStringError("unknown or incomplete option '" + Option + "'");
    auto Chips = parseChips(Option, "--sim");
    if (!Chips)
      return Chips.takeError();
    Simulated = join(*Chips, ",");
  }
  if (Words.empty())
    return createStringError("no program to run");
  return Simulated;
}

/// Warpwave's libraries load HIP and the simulator themselves. A program that
/// uses HIP directly needs the loader's help, which also affects its children.
static void prepareLoader(StringRef Program, bool Simulates) {
  bool UsesHip = Program.contains("libamdhip64.so");
  if (std::optional<std::string> Hip = findHip(); Hip && UsesHip)
    Setting{"LD_LIBRARY_PATH", *Hip + "/lib", /*Prepends=*/true}.apply();
  if (!Simulates || (Program.contains("libcuda") && !UsesHip))
    return;
  // HIP's RPATH would win over the search path alone. LD_PRELOAD cannot hold a
  // path with a space.
  Setting{"LD_LIBRARY_PATH", inToolkit("lib64/warpwave/simulator"),
          /*Prepends=*/true}
      .apply();
  Setting{"LD_PRELOAD", "libhsa-runtime64.so.1", /*Prepends=*/true}.apply();
}

Error warpwave::runProgram(Arguments Words) {
  Expected<std::optional<std::string>> Option = readOptions(Words);
  if (!Option)
    return Option.takeError();
  for (const Setting &Variable : getToolkitSettings())
    Variable.apply();
  Expected<std::string> Program = findProgram(Words.front());
  if (!Program)
    return Program.takeError();
  auto File = MemoryBuffer::getFile(*Program, /*IsText=*/false,
                                    /*RequiresNullTerminator=*/false);
  if (!File)
    return createFileError(*Program, File.getError());

  std::string Simulated =
      Option->value_or(sys::Process::GetEnv("WARPWAVE_SIM").value_or(""));
  if (Simulated.empty() && getPresentChips().empty()) {
    Simulated = chooseSimulatedChip((*File)->getBuffer());
    WithColor::note(errs(), "warpwave")
        << "no AMD GPU found, so running on the simulator as " << Simulated
        << "\n";
  }
  if (!Simulated.empty())
    Setting{"WARPWAVE_SIM", Simulated}.apply();
  prepareLoader((*File)->getBuffer(), !Simulated.empty());
  return execute(*Program, Words);
}

Error warpwave::setUpRuntime(Arguments) {
  std::string Script = inToolkit("share/warpwave/scripts/setup");
  return execute("/usr/bin/env", {"env", "bash", Script.c_str(), "--runtime"});
}
