//===- Options.cpp - The plugin's settings --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Options.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

using namespace clang;
using namespace warpwave;

static bool isDefined(const PreprocessorOptions &Opts, StringRef Name) {
  for (const auto &[Definition, IsUndef] : llvm::reverse(Opts.Macros))
    if (StringRef(Definition).split('=').first == Name)
      return !IsUndef;
  return false;
}

static std::optional<Rule> parseRule(StringRef Text) {
  return llvm::StringSwitch<std::optional<Rule>>(Text)
#define RULE(Name, Spelling) .Case(Spelling, Rule::Name)
#include "Rules.def"
      .Default(std::nullopt);
}

static bool parseArgument(Options &Opts, StringRef Argument) {
  auto [Key, Values] = Argument.split('=');
  if (Key == "headers") {
    Opts.Headers = Values;
    return true;
  }
  if (Key == "launches") {
    Opts.LaunchList = Values;
    return true;
  }
  if (Argument == "whole-program") {
    Opts.IsWholeProgram = true;
    return true;
  }

  auto Severity = llvm::StringSwitch<std::optional<diag::Severity>>(Key)
                      .Case("diag-suppress", diag::Severity::Ignored)
                      .Case("diag-warn", diag::Severity::Warning)
                      .Cases({"diag-error", "werror"}, diag::Severity::Error)
                      .Default(std::nullopt);
  for (StringRef Value : llvm::split(Values, ',')) {
    std::optional<Rule> R = parseRule(Value);
    if (Severity)
      Opts.Severities.emplace_back(Value, *Severity);
    else if (Key == "disable" && R)
      Opts.Disabled.push_back(*R);
    else
      return false;
  }
  return true;
}

bool Options::parse(const CompilerInstance &CI, ArrayRef<std::string> Args) {
  const PreprocessorOptions &Macros = CI.getPreprocessorOpts();
  ExtendedLambda = isDefined(Macros, "__CUDACC_EXTENDED_LAMBDA__");
  RelaxedConstexpr = isDefined(Macros, "__CUDACC_RELAXED_CONSTEXPR__");

  DiagnosticsEngine &Diags = CI.getDiagnostics();
  for (const std::string &Argument : Args) {
    if (parseArgument(*this, Argument))
      continue;
    Diags.Report(Diags.getCustomDiagID(
        DiagnosticsEngine::Error,
        "unknown argument '-fplugin-arg-warpwave-%0'; the rules that "
        "'disable=' takes are:"
#define RULE(Name, Spelling) " " Spelling
#include "Rules.def"
        ))
        << Argument;
    return false;
  }
  return true;
}
