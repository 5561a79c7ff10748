//===- CommandLine.h - nvcc's parsed command line ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_TOOLS_NVCC_COMMANDLINE_H
#define WARPWAVE_TOOLS_NVCC_COMMANDLINE_H

#include "llvm/Option/ArgList.h"
#include "llvm/Option/OptTable.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/StringSaver.h"

#include <string>
#include <vector>

namespace warpwave::nvcc {

enum OptionID {
  OPT_INVALID,
#define OPTION(...) LLVM_MAKE_OPT_ID(__VA_ARGS__),
#include "Options.inc"
#undef OPTION
};

using Strings = std::vector<std::string>;

inline void append(Strings &To, llvm::ArrayRef<std::string> More) {
  llvm::append_range(To, More);
}

/// The options of one call, with those from files and the environment.
class CommandLine {
public:
  llvm::Error parse(llvm::ArrayRef<const char *> Arguments);

  template <class... IDs> bool has(IDs... Options) const {
    return Args.hasArgNoClaim(Options...);
  }

  /// The last value of \p Option.
  llvm::StringRef get(OptionID Option, llvm::StringRef Default = "") const {
    return Args.getLastArgValue(Option, Default);
  }

  /// The last value of an option that takes true or false.
  bool isTrue(OptionID Option, bool Default) const {
    return has(Option) ? get(Option) == "true" : Default;
  }

  /// The items of all uses of an option that takes a comma list.
  Strings getList(OptionID Option) const;

  /// The arguments for another tool, from all uses of an option like -Xlinker.
  Strings getToolOptions(OptionID Option) const;

  /// All uses of \p Options, in the user's order.
  template <class... IDs> auto getAll(IDs... Options) const {
    return Args.filtered(Options...);
  }

  /// The last use of any of \p Options, or null.
  template <class... IDs> const llvm::opt::Arg *getLast(IDs... Options) const {
    return Args.getLastArgNoClaim(Options...);
  }

  /// The options for the host compiler: -Xcompiler's and forwarded ones.
  Strings getHostOptions() const;

private:
  llvm::Error expand(llvm::ArrayRef<const char *> Arguments, unsigned Depth);
  llvm::Error expandFile(llvm::StringRef Path, unsigned Depth);
  llvm::Error check(const llvm::opt::Arg &Argument) const;

  llvm::BumpPtrAllocator Allocator;
  llvm::StringSaver Saver{Allocator};
  std::vector<const char *> Expanded;
  llvm::opt::InputArgList Args;
};

/// Splits at commas that are neither quoted nor escaped as "\,".
Strings splitList(llvm::StringRef List);

/// Splits a list further into words. NVIDIA's nvcc hands such a list to a
/// shell, so build files rely on blanks and quotes having a shell's meaning.
Strings splitToolOptions(llvm::StringRef List);

void printHelp(llvm::raw_ostream &OS);

} // namespace warpwave::nvcc

#endif // WARPWAVE_TOOLS_NVCC_COMMANDLINE_H
