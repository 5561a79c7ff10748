//===- CommandLine.cpp - nvcc's parsed command line -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "CommandLine.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Process.h"

using namespace llvm;
using namespace llvm::opt;
using namespace warpwave::nvcc;

#define OPTTABLE_STR_TABLE_CODE
#define OPTTABLE_PREFIXES_TABLE_CODE
#include "Options.inc"
#undef OPTTABLE_STR_TABLE_CODE
#undef OPTTABLE_PREFIXES_TABLE_CODE

static constexpr OptTable::Info Infos[] = {
#define OPTION(...) LLVM_CONSTRUCT_OPT_INFO(__VA_ARGS__),
#include "Options.inc"
#undef OPTION
};

/// How deep options files may nest. This also ends one that names itself.
static constexpr unsigned MaxFileDepth = 16;

static const OptTable &getTable() {
  static const struct Table : GenericOptTable {
    Table() : GenericOptTable(OptionStrTable, OptionPrefixesTable, Infos) {}
  } Instance;
  return Instance;
}

void warpwave::nvcc::printHelp(raw_ostream &OS) {
  getTable().printHelp(OS, "nvcc [options] file...",
                       "Warpwave's CUDA compiler for AMD GPUs",
                       /*ShowHidden=*/false, /*ShowAllAliases=*/false);
}

Strings warpwave::nvcc::splitList(StringRef List) {
  Strings Items(1);
  bool Quoted = false;
  while (!List.empty()) {
    if (List.consume_front("\\,")) {
      Items.back() += ',';
      continue;
    }
    Quoted ^= List.front() == '"';
    if (List.front() == ',' && !Quoted)
      Items.emplace_back();
    else
      Items.back() += List.front();
    List = List.drop_front();
  }
  erase(Items, "");
  return Items;
}

Strings warpwave::nvcc::splitToolOptions(StringRef List) {
  BumpPtrAllocator Allocator;
  StringSaver Saver(Allocator);
  SmallVector<const char *> Words;
  for (StringRef Item : splitList(List))
    cl::TokenizeGNUCommandLine(Item, Saver, Words);
  return Strings(Words.begin(), Words.end());
}

Strings CommandLine::getList(OptionID Option) const {
  Strings Items;
  for (const Arg *Use : getAll(Option))
    append_range(Items, splitList(Use->getValue()));
  return Items;
}

Strings CommandLine::getToolOptions(OptionID Option) const {
  Strings Words;
  for (const Arg *Use : getAll(Option))
    append_range(Words, splitToolOptions(Use->getValue()));
  return Words;
}

Strings CommandLine::getHostOptions() const {
  Strings Words;
  for (const Arg *Use : getAll(OPT_Xcompiler, OPT_UNKNOWN)) {
    if (Use->getOption().matches(OPT_Xcompiler))
      append(Words, splitToolOptions(Use->getValue()));
    else if (has(OPT_forward_to_compiler, OPT_forward_unknown))
      Words.emplace_back(Use->getValue());
  }
  return Words;
}

Error CommandLine::expandFile(StringRef Path, unsigned Depth) {
  if (Depth == MaxFileDepth)
    return createStringError("options files nest more than " +
                             Twine(MaxFileDepth) + " deep at '" + Path + "'");
  // LLVM would take a missing file's name for an argument.
  if (std::error_code EC = sys::fs::access(Path, sys::fs::AccessMode::Exist))
    return createFileError(Path, EC);
  SmallVector<const char *> Words = {Saver.save("@" + Path).data()};
  if (Error Err = cl::ExpansionContext(Allocator, cl::tokenizeConfigFile)
                      .expandResponseFiles(Words))
    return Err;
  return expand(Words, Depth + 1);
}

/// Appends \p Arguments to Expanded, with each options file's contents in the
/// place of its name.
Error CommandLine::expand(ArrayRef<const char *> Arguments, unsigned Depth) {
  InputArgList List(Arguments.begin(), Arguments.end());
  for (unsigned Index = 0; Index < Arguments.size();) {
    unsigned Start = Index;
    if (StringRef(Arguments[Start]).empty()) {
      ++Index;
      continue;
    }
    std::unique_ptr<Arg> Argument = getTable().ParseOneArg(List, Index);
    if (!Argument)
      return createStringError("option '" + Twine(Arguments[Start]) +
                               "' needs a value");
    if (!Argument->getOption().matches(OPT_options_file)) {
      append_range(Expanded, Arguments.slice(Start, Index - Start));
      continue;
    }
    for (StringRef Path : splitList(Argument->getValue()))
      if (Error Err = expandFile(Path.trim('"'), Depth))
        return Err;
  }
  return Error::success();
}

static Error reportUnknown(StringRef Name) {
  std::string Nearest;
  if (getTable().findNearest(Name, Nearest) > 2)
    return createStringError("unknown option '" + Name + "'");
  return createStringError("unknown option '" + Name + "'; did you mean '" +
                           Nearest + "'?");
}

Error CommandLine::check(const Arg &Argument) const {
  const Option &Option = Argument.getOption();
  const OptTable::Info &Info = Infos[Option.getID() - 1];
  StringRef Name = (Argument.getAlias() ? *Argument.getAlias() : Argument)
                       .getSpelling()
                       .rtrim('=');
  if (Option.matches(OPT_UNKNOWN) &&
      !has(OPT_forward_to_compiler, OPT_forward_to_linker, OPT_forward_unknown))
    return reportUnknown(Argument.getValue());
  if (Option.matches(OPT_Refused))
    return createStringError("option '" + Name +
                             "' is not supported: " + Info.HelpText);
  if (Info.Values &&
      !is_contained(split(Info.Values, ','), Argument.getValue()))
    return createStringError("option '" + Name + "' takes " + Info.MetaVar +
                             ", not '" + Argument.getValue() + "'");
  return Error::success();
}

Error CommandLine::parse(ArrayRef<const char *> Arguments) {
  SmallVector<const char *> All;
  auto AppendVariable = [&](StringRef Name) {
    cl::TokenizeGNUCommandLine(sys::Process::GetEnv(Name).value_or(""), Saver,
                               All);
  };
  AppendVariable("NVCC_PREPEND_FLAGS");
  append_range(All, Arguments);
  AppendVariable("NVCC_APPEND_FLAGS");
  if (Error Err = expand(All, 0))
    return Err;

  unsigned MissingIndex, MissingCount;
  Args = getTable().ParseArgs(Expanded, MissingIndex, MissingCount);
  for (const Arg *Argument : Args)
    if (Error Err = check(*Argument))
      return Err;
  return Error::success();
}
