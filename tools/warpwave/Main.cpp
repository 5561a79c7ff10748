//===- Main.cpp - The warpwave tool ---------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Commands.h"

#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace warpwave;

namespace {
struct Subcommand {
  StringLiteral Name;
  StringLiteral Parameters;
  StringLiteral Help;
  Error (*Run)(Arguments);
};
} // namespace

static constexpr Subcommand Subcommands[] = {
    {"run", "[--sim CHIP,...] PROGRAM [ARGUMENT]...",
     "Run a CUDA or HIP program; with no AMD GPU, on the simulator",
     runProgram},
    {"env", "", "Print shell settings; use as eval \"$(warpwave env)\"",
     printEnvironment},
    {"info", "", "Describe the installation and the devices", printInfo},
    {"inspect", "FILE", "List a binary's chips and kernels", inspectFile},
    {"setup", "", "Download the HIP runtime, unless ROCm is installed",
     setUpRuntime},
};

static void printUsage(raw_ostream &OS) {
  OS << "usage: warpwave COMMAND\n";
  for (const Subcommand &Command : Subcommands)
    OS << "\n  " << Command.Name << (Command.Parameters.empty() ? "" : " ")
       << Command.Parameters << "\n      " << Command.Help << "\n";
}

static bool asksForHelp(Arguments Words) {
  return !Words.empty() &&
         is_contained({"-h", "--help"}, StringRef(Words.front()));
}

static Error dispatch(Arguments Words) {
  StringRef Name = Words.consume_front();
  for (const Subcommand &Command : Subcommands) {
    if (Command.Name != Name)
      continue;
    if (asksForHelp(Words)) {
      printUsage(outs());
      return Error::success();
    }
    if (Command.Parameters.empty() != Words.empty())
      return createStringError("usage: warpwave " + Name + " " +
                               Command.Parameters);
    return Command.Run(Words);
  }
  return createStringError("unknown command '" + Name +
                           "'; --help lists the commands");
}

int main(int Argc, const char **Argv) {
  Arguments Words(Argv + 1, Argv + Argc);
  if (Words.empty()) {
    printUsage(errs());
    return 1;
  }
  if (asksForHelp(Words)) {
    printUsage(outs());
  } else if (Words.front() == StringRef("--version")) {
    outs() << "Warpwave " WARPWAVE_VERSION "\n";
  } else if (Error Err = dispatch(Words)) {
    WithColor::error(errs(), "warpwave") << toString(std::move(Err)) << "\n";
    return 1;
  }
  return 0;
}
