//===- HostTools.cpp - The host's compiler, linker and archiver -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "HostTools.h"

#include "common/Toolkit.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"

using namespace llvm;
using namespace warpwave;
using namespace warpwave::nvcc;

std::string nvcc::getHostCompiler(const CommandLine &Options) {
  std::string Default = sys::Process::GetEnv("NVCC_CCBIN").value_or("g++");
  std::string Choice = Options.get(OPT_ccbin, Default).str();
  return sys::fs::is_directory(Choice) ? Choice + "/g++" : Choice;
}

/// Adds \p Flag and the item for each item of a list of paths.
static void addPaths(Strings &Flags, const char *Flag, const opt::Arg &List) {
  for (StringRef Path : splitList(List.getValue()))
    append(Flags, {Flag, Path.trim('"').str()});
}

Strings nvcc::getSourceFlags(const Compilation &C) {
  const CommandLine &Options = C.Options;
  Strings Flags = {"-U__CUDA_ARCH_LIST__",
                   "-D__CUDA_ARCH_LIST__=" + utostr(C.Architecture * 10)};
  if (Options.get(OPT_default_stream) == "per-thread")
    Flags.push_back("-DCUDA_API_PER_THREAD_DEFAULT_STREAM");
  // As in NVIDIA's nvcc, -U wins wherever it stands.
  for (const std::string &Macro : Options.getList(OPT_define))
    Flags.push_back("-D" + Macro);
  for (const std::string &Macro : Options.getList(OPT_undefine))
    Flags.push_back("-U" + Macro);
  for (const opt::Arg *List : Options.getAll(OPT_include_path))
    addPaths(Flags, "-I", *List);
  for (const opt::Arg *List : Options.getAll(OPT_system_include))
    addPaths(Flags, "-isystem", *List);
  for (const opt::Arg *List : Options.getAll(OPT_pre_include))
    addPaths(Flags, "-include", *List);
  if (Options.has(OPT_template_depth))
    Flags.push_back("-ftemplate-depth=" +
                    Options.get(OPT_template_depth).str());
  if (Options.has(OPT_template_backtrace_limit))
    Flags.push_back("-ftemplate-backtrace-limit=" +
                    Options.get(OPT_template_backtrace_limit).str());
  if (Options.has(OPT_no_exceptions))
    Flags.push_back("-fno-exceptions");
  if (Options.has(OPT_no_warnings))
    Flags.push_back("-w");
  if (Options.has(OPT_Wno_deprecated_declarations))
    Flags.push_back("-Wno-deprecated-declarations");
  return Flags;
}

Strings nvcc::getHostCodeFlags(const CommandLine &Options) {
  Strings Flags;
  if (Options.has(OPT_optimize))
    Flags.push_back("-O" + Options.get(OPT_optimize).str());
  if (Options.has(OPT_debug))
    Flags.push_back("-g");
  if (Options.has(OPT_profile))
    Flags.push_back("-pg");
  if (Options.has(OPT_shared))
    Flags.push_back("-fPIC");
  return Flags;
}

Strings nvcc::getHostCompileCommand(const Compilation &C, const Input &Source) {
  bool IsC = Source.Kind == InputKind::C;
  Strings Command = {getHostCompiler(C.Options), "-D__NVCC__",
                     "-D__CUDACC_VER_MAJOR__=13", "-D__CUDACC_VER_MINOR__=0",
                     "-D__CUDACC_VER_BUILD__=88"};
  if (!IsC && C.Options.has(OPT_std))
    Command.push_back("-std=" + C.Options.get(OPT_std).str());
  append(Command, getSourceFlags(C));
  append(Command, getHostCodeFlags(C.Options));
  append(Command, C.Options.getHostOptions());
  append(Command,
         {"-isystem", inToolkit("include"), "-isystem",
          inToolkit("include/cccl"), "-x", IsC ? "c" : "c++", Source.Path});
  return Command;
}

std::string nvcc::getToolkitLibraryFlag() { return "-L" + inToolkit("lib64"); }

Strings nvcc::findStaticLibraries(const CommandLine &Options) {
  Strings Folders = Options.getList(OPT_library_path);
  Strings Names = Options.getList(OPT_library);
  Strings Found;
  // Meson names its libraries to the linker directly.
  for (StringRef Word : Options.getToolOptions(OPT_Xlinker)) {
    if (Word.consume_front("-L"))
      Folders.emplace_back(Word);
    else if (Word.consume_front("-l"))
      Names.emplace_back(Word);
    else if (Word.ends_with(".a") && sys::fs::exists(Word))
      Found.emplace_back(Word);
  }
  for (StringRef Name : Names) {
    std::string File =
        Name.consume_front(":") ? Name.str() : ("lib" + Name + ".a").str();
    auto Folder = find_if(Folders, [&](const std::string &Candidate) {
      return sys::fs::exists(Candidate + "/" + File);
    });
    if (Folder != Folders.end())
      Found.push_back(*Folder + "/" + File);
  }
  return Found;
}

/// Files, libraries and linker options in the user's order, which matters for
/// options such as --whole-archive.
static void addLinkInputs(Strings &Command, const CommandLine &Options,
                          ArrayRef<std::string> Files) {
  for (const opt::Arg *Argument :
       Options.getAll(OPT_INPUT, OPT_library, OPT_library_path, OPT_Xlinker,
                      OPT_UNKNOWN)) {
    switch (Argument->getOption().getID()) {
    case OPT_INPUT:
      Command.push_back(Files.consume_front());
      break;
    case OPT_library:
      for (const std::string &Name : splitList(Argument->getValue()))
        Command.push_back("-l" + Name);
      break;
    case OPT_library_path:
      addPaths(Command, "-L", *Argument);
      break;
    case OPT_Xlinker:
      for (const std::string &Word : splitToolOptions(Argument->getValue()))
        append(Command, {"-Xlinker", Word});
      break;
    default:
      Command.push_back(Argument->getValue());
    }
  }
  append(Command, Files);
  erase(Command, "");
}

static void addRuntime(Strings &Command, const CommandLine &Options) {
  Command.push_back(getToolkitLibraryFlag());
  StringRef Runtime = Options.get(OPT_cudart, "static");
  if (Runtime == "static")
    append(Command,
           {"-lcudadevrt", "-lcudart_static", "-lrt", "-lpthread", "-ldl"});
  else if (Runtime == "shared")
    append(Command, {"-lcudadevrt", "-lcudart"});
  // A C compiler as -ccbin does not link the C++ library by itself.
  if (!sys::path::filename(Command.front()).contains("++"))
    append(Command, {"-lstdc++", "-lm"});
  // No driver package puts libcuda.so.1 on the system's library path.
  append(Command, {"-Xlinker", "-rpath", "-Xlinker", inToolkit("lib64")});
}

Error nvcc::linkHostCode(Compilation &C, ArrayRef<std::string> Files,
                         const std::string &Output) {
  const CommandLine &Options = C.Options;
  Strings Command = {getHostCompiler(Options)};
  append(Command, Options.getToolOptions(OPT_Xcompiler));
  if (Options.has(OPT_profile))
    Command.push_back("-pg");
  if (Options.has(OPT_shared))
    Command.push_back("-shared");
  // A group, so that libraries may come before the files that use them.
  Command.push_back("-Wl,--start-group");
  addLinkInputs(Command, Options, Files);
  if (Options.has(OPT_relocatable_link))
    append(Command, {"-r", "-nostdlib"});
  else
    addRuntime(Command, Options);
  append(Command, {"-Wl,--end-group", "-o", Output});
  return C.Steps.run({{Command, Output}});
}

Error nvcc::writeStaticLibrary(Compilation &C, ArrayRef<std::string> Files,
                               const std::string &Output) {
  // The archiver would add to a library that is already there.
  if (!C.Steps.isDryRun() && sys::fs::is_regular_file(Output))
    (void)sys::fs::remove(Output);
  Strings Command = {C.Options.get(OPT_arbin, "ar").str(), "crsD"};
  append(Command, C.Options.getToolOptions(OPT_Xarchive));
  Command.push_back(Output);
  append(Command, Files);
  erase(Command, "");
  return C.Steps.run({{Command, Output}});
}
