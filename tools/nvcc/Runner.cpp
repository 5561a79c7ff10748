//===- Runner.cpp - Runs the steps of a compilation -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Runner.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/Threading.h"

#include <atomic>
#include <csignal>
#include <deque>

using namespace llvm;
using namespace warpwave::nvcc;

char StepFailed::ID;

struct Runner::Job {
  const Command *ToRun;
  sys::ProcessInfo Process;
  std::string Log;
};

static std::atomic<int> CaughtSignal;
static std::atomic<pid_t> AwaitedChild;

static void stopAwaitedChild() {
  if (pid_t Child = AwaitedChild; Child && CaughtSignal)
    kill(Child, SIGTERM);
}

/// The child's end wakes the driver, which then cleans up as after an error.
static void catchSignal(int Signal) {
  CaughtSignal = Signal;
  stopAwaitedChild();
}

Expected<std::unique_ptr<MemoryBuffer>>
warpwave::nvcc::readFile(StringRef Path) {
  auto Buffer = MemoryBuffer::getFile(Path);
  if (!Buffer)
    return createFileError(Path, Buffer.getError());
  return std::move(*Buffer);
}

std::string warpwave::nvcc::quote(ArrayRef<std::string> Arguments) {
  std::string Line;
  raw_string_ostream OS(Line);
  interleave(
      Arguments, OS,
      [&](StringRef Argument) { sys::printArg(OS, Argument, /*Quote=*/false); },
      " ");
  return Line;
}

Runner::Runner(const CommandLine &Options) : Options(Options) {}

Runner::~Runner() {
  if (!Scratch.empty())
    (void)sys::fs::remove_directories(Scratch);
  if (CaughtSignal) {
    std::signal(CaughtSignal, SIG_DFL);
    std::raise(CaughtSignal);
  }
}

Error Runner::start() {
  if (Options.get(OPT_threads, "1").getAsInteger(10, Threads))
    return createStringError("--threads takes a number, not '" +
                             Options.get(OPT_threads) + "'");
  if (Threads == 0)
    Threads = hardware_concurrency().compute_thread_count();

  // A signal that the caller ignores, as nohup does, stays ignored.
  for (int Signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE})
    if (std::signal(Signal, catchSignal) == SIG_IGN)
      std::signal(Signal, SIG_IGN);

  SmallString<128> Folder;
  if (std::error_code EC = sys::fs::createUniqueDirectory("nvcc", Folder))
    return createFileError(Folder, EC);
  Scratch = Folder;
  // What an interrupted child leaves in its TMPDIR goes with our own files.
  setenv("TMPDIR", Scratch.c_str(), /*overwrite=*/true);
  return Error::success();
}

std::string Runner::makeTemporary(const Twine &Name) {
  // Sources in different folders can have the same name.
  std::string Unique = Name.str();
  for (unsigned Count = 2; !TemporaryNames.insert(Unique).second; ++Count)
    Unique = (Twine(Count) + "-" + Name).str();
  bool Keep = Options.has(OPT_keep, OPT_save_temps);
  return ((Keep ? Options.get(OPT_keep_dir, ".") : Scratch.str()) + "/" +
          Unique)
      .str();
}

/// Clang reads a source once for each chip and once for the host, and would
/// repeat most warnings each time.
void Runner::printNewDiagnostics(StringRef Log) {
  static const Regex Headline("(warning|error|remark): ");
  static const Regex Count("^[0-9]+ (warning|error).* generated");
  Strings Diagnostics(1);
  bool InPreamble = false;
  for (StringRef Line : split(Log, '\n')) {
    bool IsPreamble = Line.starts_with("In file included from ");
    if ((IsPreamble || Headline.match(Line)) && !InPreamble)
      Diagnostics.emplace_back();
    InPreamble = IsPreamble;
    if (!Line.empty() && !Count.match(Line))
      Diagnostics.back() += (Line + "\n").str();
  }
  for (StringRef Diagnostic : Diagnostics)
    if (!PrintedDiagnostics.contains(Diagnostic))
      errs() << Diagnostic;
  PrintedDiagnostics.insert_range(Diagnostics);
}

std::string Runner::makeLog() {
  return (Scratch + "/log-" + Twine(LogCount++)).str();
}

Expected<Runner::Job> Runner::launch(const Command &ToRun,
                                     std::optional<StringRef> Stdout) {
  SmallVector<StringRef> Arguments(ToRun.Arguments.begin(),
                                   ToRun.Arguments.end());
  ErrorOr<std::string> Program = sys::findProgramByName(Arguments.front());
  if (!Program)
    return createStringError("cannot find the program '" + Arguments.front() +
                             "'");
  std::string Log = makeLog();
  std::string Message;
  sys::ProcessInfo Process = sys::ExecuteNoWait(
      *Program, Arguments, /*Env=*/std::nullopt, {std::nullopt, Stdout, Log},
      /*MemoryLimit=*/0, &Message);
  if (Process.Pid == sys::ProcessInfo::InvalidPid)
    return createStringError("cannot run '" + *Program + "': " + Message);
  return Job{&ToRun, Process, Log};
}

Error Runner::finish(const Job &Running) {
  AwaitedChild = Running.Process.Pid;
  stopAwaitedChild();
  std::string Message;
  int Status = sys::Wait(Running.Process, std::nullopt, &Message).ReturnCode;
  AwaitedChild = 0;

  if (auto Log = MemoryBuffer::getFile(Running.Log))
    printNewDiagnostics((*Log)->getBuffer());
  if (Status == 0 && !CaughtSignal)
    return Error::success();
  if (sys::fs::is_regular_file(Running.ToRun->Output))
    (void)sys::fs::remove(Running.ToRun->Output);
  if (Status > 0 || CaughtSignal)
    return make_error<StepFailed>();
  return createStringError("'" + Running.ToRun->Arguments.front() +
                           "' ended abnormally: " + Message);
}

Error Runner::run(ArrayRef<Command> Commands) {
  std::deque<Job> Running;
  Error Result = Error::success();
  auto FinishOldest = [&] {
    Result = joinErrors(std::move(Result), finish(Running.front()));
    Running.pop_front();
  };
  for (const Command &ToRun : Commands) {
    if (Running.size() == Threads)
      FinishOldest();
    if (Result)
      break;
    if (isVerbose())
      errs() << "#$ " << quote(ToRun.Arguments) << "\n";
    if (isDryRun())
      continue;
    Expected<Job> Started = launch(ToRun);
    if (Started)
      Running.push_back(std::move(*Started));
    else
      Result = Started.takeError();
  }
  while (!Running.empty())
    FinishOldest();
  return Result;
}

bool Runner::attempt(Strings Arguments) {
  if (isVerbose())
    errs() << "#$ " << quote(Arguments) << "\n";
  Command Optional = {std::move(Arguments)};
  Expected<Job> Started = launch(Optional);
  if (Started)
    Started->Log.clear();
  return !errorToBool(Started ? finish(*Started) : Started.takeError());
}

Expected<std::string> Runner::ask(Strings Arguments) {
  Command Question = {std::move(Arguments), makeLog()};
  Expected<Job> Started = launch(Question, Question.Output);
  if (Error Err = Started ? finish(*Started) : Started.takeError())
    return Err;
  auto Answer = readFile(Question.Output);
  if (!Answer)
    return Answer.takeError();
  return (*Answer)->getBuffer().trim().str();
}

Error Runner::write(StringRef Output, const Twine &What,
                    std::function<Error(raw_ostream &)> Write) {
  if (isVerbose())
    errs() << "#$ -- write " << What << " to " << quote(Output.str()) << "\n";
  if (isDryRun())
    return Error::success();
  return writeToOutput(Output, std::move(Write));
}
