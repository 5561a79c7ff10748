//===- Program.cpp - One run-time compilation -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "nvrtc/Program.h"

#include "support/Toolkit.h"

#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace warpwave;
namespace fs = std::filesystem;

/// Variables with this prefix hold the address of each name expression.
static const std::string NamePrefix = "__warpwave_name_";

/// A folder deep enough that a header named "../a.h" stays in the scratch
/// folder.
static fs::path folderFor(const std::map<std::string, std::string> &Headers) {
  long Depth = 0;
  for (auto &[Name, Text] : Headers) {
    fs::path Path(Name);
    if (Path.is_absolute())
      throw std::invalid_argument(
          "a header in memory cannot have an absolute name: " + Name);
    Depth = std::max(Depth, count(Path, ".."));
  }
  fs::path Folder = "headers";
  while (Depth--)
    Folder /= "in";
  return Folder;
}

static std::string lineDirective(StringRef File) {
  std::string Text = "\n#line 1 \"";
  raw_string_ostream(Text).write_escaped(File) << "\"\n";
  return Text;
}

static std::string wholeSource(const _nvrtcProgram &Program,
                               const nvrtc::Settings &Chosen) {
  StringRef Source = Program.Source;
  Source.consume_front("\xEF\xBB\xBF");
  std::string Text = lineDirective("<options>") + Chosen.Prologue +
                     lineDirective(Program.Name) + Source.str() + "\n";
  if (Chosen.DefaultsToDevice)
    Text = "#pragma clang force_cuda_host_device begin" + Text +
           "\n#pragma clang force_cuda_host_device end\n";
  Text += lineDirective("<name expressions>");
  for (auto [Index, Entry] : enumerate(Program.Expressions))
    Text += "__attribute__((device, used)) const void *" + NamePrefix +
            std::to_string(Index) + " = (const void *)(" + Entry.first + ");\n";
  return Text;
}

/// Reads what each expression points at from the bitcode that nvcc has kept.
static bool lowerNames(_nvrtcProgram &Program, const fs::path &Kept) {
  auto File = find_if(fs::directory_iterator(Kept), [](const fs::path &Each) {
    return Each.extension() == ".bc";
  });
  std::string Bitcode =
      readFile(File == fs::directory_iterator() ? Kept : File->path());
  LLVMContext Context;
  auto Parsed = getLazyBitcodeModule({Bitcode, Program.Name}, Context);
  if (!Parsed)
    throw std::runtime_error(toString(Parsed.takeError()));
  for (auto [Index, Entry] : enumerate(Program.Expressions)) {
    GlobalVariable *Pointer =
        (*Parsed)->getNamedGlobal(NamePrefix + std::to_string(Index));
    Entry.second =
        Pointer ? Pointer->getInitializer()->stripPointerCasts()->getName()
                : "";
    if (Entry.second.empty()) {
      Program.Log +=
          "error: '" + Entry.first +
          "' is the address of no kernel and of no device variable\n";
      return false;
    }
  }
  return true;
}

bool _nvrtcProgram::compile(const nvrtc::Settings &Chosen) {
  ScratchFolder Scratch;
  fs::path Folder = folderFor(Headers), Kept = Scratch.path() / "kept";
  for (auto &[Header, Text] : Headers)
    Scratch.write(Folder / Header, Text);
  std::string Main =
      Scratch.write(Folder / "__program__.cu", wholeSource(*this, Chosen));
  std::string Prefix = Scratch.path() / Folder;

  std::vector<std::string> Arguments = {"--warpwave-rtc", "--ptx",
                                        "--expt-relaxed-constexpr", Main,
                                        "-I" + Prefix};
  append_range(Arguments, Chosen.Arguments);
  Arguments.push_back("-I" + (fs::path(".") / Name).parent_path().string());
  if (!Expressions.empty()) {
    fs::create_directory(Kept);
    append_values(Arguments, "--keep", "--keep-dir=" + Kept.string());
  }
  CompilerResult Result = runCompiler(Arguments, Scratch);

  // The program knows its headers by their own names.
  Log = Result.Log;
  for (size_t At; (At = Log.find(Prefix + '/')) != Log.npos;)
    Log.erase(At, Prefix.size() + 1);
  if (!Result.Succeeded || (!Expressions.empty() && !lowerNames(*this, Kept)))
    return false;
  Ptx = Result.Output;
  HasMachineCode = Chosen.WantsMachineCode;
  return Compiled = true;
}
