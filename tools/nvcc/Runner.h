//===- Runner.h - Runs the steps of a compilation ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_TOOLS_NVCC_RUNNER_H
#define WARPWAVE_TOOLS_NVCC_RUNNER_H

#include "CommandLine.h"

#include "llvm/ADT/StringSet.h"
#include "llvm/Support/MemoryBuffer.h"

namespace warpwave::nvcc {

/// A step failed and has printed why.
struct StepFailed : llvm::ErrorInfo<StepFailed> {
  static char ID;
  void log(llvm::raw_ostream &OS) const override { OS << "a step failed"; }
  std::error_code convertToErrorCode() const override {
    return llvm::inconvertibleErrorCode();
  }
};

struct Command {
  /// The program, then its arguments.
  Strings Arguments;
  /// A file to remove unless the command succeeds.
  std::string Output;
};

/// Runs programs and the driver's own steps, prints them for -v and --dryrun,
/// and sees to it that a failure or an interrupt leaves no files behind.
class Runner {
public:
  explicit Runner(const CommandLine &Options);
  /// Removes the temporary files, then dies of the signal if there was one.
  ~Runner();

  llvm::Error start();

  /// A path for an intermediate file, which --keep calls \p Name.
  std::string makeTemporary(const llvm::Twine &Name);

  /// Runs \p Commands, as many at once as --threads allows.
  llvm::Error run(llvm::ArrayRef<Command> Commands);

  /// Runs a command that the compilation can do without, and drops what it
  /// prints. Returns whether it succeeded.
  bool attempt(Strings Arguments);

  /// Asks a program a question, also in a dry run, and returns its answer.
  llvm::Expected<std::string> ask(Strings Arguments);

  /// Runs a step of the driver's own, which writes \p Output.
  llvm::Error write(llvm::StringRef Output, const llvm::Twine &What,
                    std::function<llvm::Error(llvm::raw_ostream &)> Write);

  bool isDryRun() const { return Options.has(OPT_dryrun); }
  bool isVerbose() const { return Options.has(OPT_verbose, OPT_dryrun); }

private:
  struct Job;
  llvm::Expected<Job> launch(const Command &ToRun,
                             std::optional<llvm::StringRef> Stdout = {});
  llvm::Error finish(const Job &Running);
  std::string makeLog();
  void printNewDiagnostics(llvm::StringRef Log);

  const CommandLine &Options;
  unsigned Threads = 1;
  llvm::SmallString<128> Scratch;
  unsigned LogCount = 0;
  llvm::StringSet<> TemporaryNames;
  llvm::StringSet<> PrintedDiagnostics;
};

llvm::Expected<std::unique_ptr<llvm::MemoryBuffer>>
readFile(llvm::StringRef Path);

/// \p Arguments as a shell would read them.
std::string quote(llvm::ArrayRef<std::string> Arguments);

} // namespace warpwave::nvcc

#endif // WARPWAVE_TOOLS_NVCC_RUNNER_H
