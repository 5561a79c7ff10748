//===- Toolkit.cpp - The installation around a library --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "support/Toolkit.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <fstream>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace warpwave;
namespace fs = std::filesystem;

[[noreturn]] static void throwSystemError(int Code, const std::string &What) {
  throw std::system_error(Code, std::generic_category(), What);
}

/// Resolved while loading, as the program may change its working folder later.
static const fs::path ThisLibrary = [] {
  Dl_info Info;
  dladdr(reinterpret_cast<void *>(&throwSystemError), &Info);
  std::error_code Ignored;
  return fs::canonical(Info.dli_fname, Ignored);
}();

std::string warpwave::environment(const char *Name) {
  const char *Value = getenv(Name);
  return Value ? Value : "";
}

fs::path warpwave::toolkitFolder() {
  if (std::string Home = environment("WARPWAVE_HOME"); !Home.empty())
    return Home;
  return ThisLibrary.parent_path().parent_path();
}

fs::path warpwave::userCacheFolder() {
  if (fs::path Cache = environment("XDG_CACHE_HOME"); !Cache.empty())
    return Cache / "warpwave";
  if (fs::path Home = environment("HOME"); !Home.empty())
    return Home / ".cache/warpwave";
  return {};
}

ScratchFolder::ScratchFolder() {
  std::string Name = fs::temp_directory_path() / "warpwave-XXXXXX";
  if (!mkdtemp(Name.data()))
    throwSystemError(errno, "cannot create " + Name);
  Path = Name;
}

ScratchFolder::~ScratchFolder() {
  std::error_code Ignored;
  fs::remove_all(Path, Ignored);
}

std::string ScratchFolder::write(const fs::path &Name,
                                 std::string_view Contents) const {
  fs::path File = Path / Name;
  fs::create_directories(File.parent_path());
  if (!(std::ofstream(File, std::ios::binary) << Contents << std::flush))
    throwSystemError(errno, "cannot write " + File.string());
  return File;
}

std::string warpwave::readFile(const fs::path &Path) {
  std::string Contents(fs::file_size(Path), '\0');
  if (!std::ifstream(Path, std::ios::binary)
           .read(Contents.data(), Contents.size()))
    throwSystemError(errno, "cannot read " + Path.string());
  return Contents;
}

/// The environment without LD_PRELOAD: what the program preloads, such as the
/// simulator, is not meant for the compiler.
static std::vector<char *> compilerEnvironment() {
  std::vector<char *> Variables;
  for (char **Variable = environ; *Variable; ++Variable)
    if (!std::string_view(*Variable).starts_with("LD_PRELOAD="))
      Variables.push_back(*Variable);
  Variables.push_back(nullptr);
  return Variables;
}

CompilerResult warpwave::runCompiler(std::vector<std::string> Arguments,
                                     const ScratchFolder &Scratch) {
  std::string Compiler = toolkitFolder() / "bin/nvcc";
  std::string Log = Scratch.path() / "log", Output = Scratch.path() / "output";
  Arguments.insert(Arguments.begin(), {Compiler, "-o", Output});
  std::vector<char *> Pointers;
  for (std::string &Argument : Arguments)
    Pointers.push_back(Argument.data());
  Pointers.push_back(nullptr);

  posix_spawn_file_actions_t Actions;
  posix_spawn_file_actions_init(&Actions);
  posix_spawn_file_actions_addopen(&Actions, STDERR_FILENO, Log.c_str(),
                                   O_WRONLY | O_CREAT | O_TRUNC, 0600);
  posix_spawn_file_actions_adddup2(&Actions, STDERR_FILENO, STDOUT_FILENO);
  pid_t Child;
  int Error = posix_spawn(&Child, Compiler.c_str(), &Actions, nullptr,
                          Pointers.data(), compilerEnvironment().data());
  posix_spawn_file_actions_destroy(&Actions);
  if (Error)
    throwSystemError(Error, "cannot run " + Compiler);

  // A program that ignores SIGCHLD loses the status, so the output decides too.
  int Status = 0;
  while (waitpid(Child, &Status, 0) < 0 && errno == EINTR) {
  }
  bool Succeeded = Status == 0 && fs::exists(Output);
  return {Succeeded, readFile(Log), Succeeded ? readFile(Output) : ""};
}
