//===- MakeRule.cpp - The rule of -M and -MD ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "MakeRule.h"
#include "Prelude.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/Support/Path.h"

#include <set>

using namespace llvm;
using namespace warpwave::nvcc;

using FileSet = SetVector<std::string, Strings, std::set<std::string>>;

void MakeRule::watch(Strings &Command) {
  const opt::Arg *Kind = C.Options.getLast(OPT_M, OPT_MM, OPT_MD, OPT_MMD);
  if (!Kind)
    return;
  Listings.push_back(C.Steps.makeTemporary(Source.getStem() + ".headers"));
  bool WithSystem = is_contained({OPT_M, OPT_MD}, Kind->getOption().getID());
  if (Source.Kind != InputKind::Cuda) {
    append(Command, {WithSystem ? "-MD" : "-MMD", "-MT", "rule", "-MF",
                     Listings.back()});
    return;
  }
  // Clang's driver ignores -MD on the device side.
  append(Command, {"-Xclang", "-dependency-file", "-Xclang", Listings.back(),
                   "-Xclang", "-MT", "-Xclang", "rule"});
  if (WithSystem)
    append(Command, {"-Xclang", "-sys-header-deps"});
}

/// Adds the prerequisites of \p Rule, still escaped as Make wants them.
static void readPrerequisites(StringRef Rule, FileSet &Files) {
  std::string File;
  for (StringRef Rest = Rule.split(':').second; !Rest.empty();) {
    if (Rest.consume_front("\\ ")) {
      File += "\\ ";
    } else if (Rest.consume_front("\\\n") || Rest.consume_front(" ") ||
               Rest.consume_front("\n")) {
      if (!File.empty())
        Files.insert(std::exchange(File, ""));
    } else {
      File += Rest.front();
      Rest = Rest.drop_front();
    }
  }
}

static std::string escapeForMake(StringRef Path) {
  std::string Escaped;
  for (char Letter : Path) {
    if (Letter == ' ' || Letter == '#')
      Escaped += '\\';
    else if (Letter == '$')
      Escaped += '$';
    Escaped += Letter;
  }
  return Escaped;
}

static std::string getRuleFile(const CommandLine &Options, StringRef Product) {
  if (Options.has(OPT_MF))
    return Options.get(OPT_MF).str();
  if (Options.has(OPT_M, OPT_MM))
    return Options.get(OPT_output, "-").str();
  SmallString<128> Path(Product);
  sys::path::replace_extension(Path, "d");
  return std::string(Path);
}

Error MakeRule::write(StringRef Product) {
  if (Listings.empty())
    return Error::success();
  auto Write = [&](raw_ostream &OS) -> Error {
    // Clang would list what it has precompiled before the source.
    FileSet Files;
    Files.insert(
        escapeForMake(sys::path::remove_leading_dotslash(Source.Path)));
    for (StringRef Listing : Listings) {
      auto Rule = readFile(Listing);
      if (!Rule)
        return Rule.takeError();
      readPrerequisites((*Rule)->getBuffer(), Files);
    }
    // What Clang has precompiled is a source to it, not a system header.
    if (!C.Options.has(OPT_M, OPT_MD))
      Files.remove(escapeForMake(getPrelude()));
    OS << escapeForMake(C.Options.get(OPT_MT, Product)) << " :";
    interleave(
        Files, OS, [&](StringRef File) { OS << ' ' << File; }, " \\\n   ");
    OS << '\n';
    if (C.Options.has(OPT_MP))
      for (StringRef Header : drop_begin(Files))
        OS << '\n' << Header << ":\n";
    return Error::success();
  };
  return C.Steps.write(getRuleFile(C.Options, Product), "the Make rule", Write);
}
