//===- Options.h - The plugin's settings ------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_PLUGINS_CLANG_OPTIONS_H
#define WARPWAVE_PLUGINS_CLANG_OPTIONS_H

#include "clang/Basic/Diagnostic.h"
#include "clang/Frontend/CompilerInstance.h"
#include <string>
#include <vector>

namespace warpwave {

enum class Rule {
  /// Guards against wrong code, and so has no switch.
  Always,
#define RULE(Name, Spelling) Name,
#include "Rules.def"
};

struct Options {
  /// Reads the -fplugin-arg-warpwave-* arguments, and the macros that stand for
  /// nvcc's flags. Reports and returns false if an argument is unknown.
  bool parse(const clang::CompilerInstance &CI,
             llvm::ArrayRef<std::string> Args);

  bool has(Rule R) const { return !llvm::is_contained(Disabled, R); }

  /// The toolkit's include folder.
  std::string Headers;
  /// Where to list the inferred launch bounds. Without it, none are inferred.
  std::string LaunchList;
  /// Whether no other source can launch this one's kernels.
  bool IsWholeProgram = false;
  bool ExtendedLambda = false;
  bool RelaxedConstexpr = false;
  /// Severities from the command line, by the warning's number or name.
  std::vector<std::pair<std::string, clang::diag::Severity>> Severities;
  std::vector<Rule> Disabled;
};

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_CLANG_OPTIONS_H
