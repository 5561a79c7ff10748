//===- Reporter.cpp - Diagnostics, by nvcc's numbers ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Diagnostics/Reporter.h"
#include "clang/Basic/DiagnosticSema.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;
using namespace warpwave;
using diag::Severity;

namespace {

struct MessageInfo {
  bool IsError;
  Rule Owner;
  StringRef Keys;
  StringRef Text;
};

constexpr MessageInfo Messages[] = {
#define ERROR(Name, Owner, Text) {true, Rule::Owner, "", Text},
#define WARNING(Name, Keys, Text) {false, Rule::Always, Keys, Text},
#include "Diagnostics/Messages.def"
};

} // namespace

static unsigned registerWarning(DiagnosticIDs &IDs, Severity Default,
                                const Twine &Text) {
  return IDs.getCustomDiagID(DiagnosticIDs::CustomDiagDesc(
      Default, Text.str(), DiagnosticIDs::CLASS_WARNING,
      /*ShowInSystemHeader=*/false, /*ShowInSystemMacro=*/true));
}

Reporter::Reporter(DiagnosticsEngine &Diags, const Options &Opts)
    : Diags(Diags), IgnoreWarnings(Diags.getIgnoreAllWarnings()),
      WarningsAsErrors(Diags.getWarningsAsErrors()) {
  DiagnosticIDs &Table = *Diags.getDiagnosticIDs();
  SilentID = registerWarning(Table, Severity::Ignored, "");
  for (const MessageInfo &Info : Messages) {
    if (!Opts.has(Info.Owner))
      IDs.push_back(SilentID);
    else if (Info.IsError)
      IDs.push_back(Table.getCustomDiagID(DiagnosticIDs::Error, Info.Text));
    else if (Info.Keys.empty())
      IDs.push_back(registerWarning(Table, Severity::Warning, Info.Text));
    else
      IDs.push_back(registerWarning(Table, Severity::Warning,
                                    Info.Text + " [#" +
                                        Info.Keys.split(' ').first + "]"));
  }

  Current.resize(IDs.size());
  for (auto [Index, Info] : llvm::enumerate(Messages))
    if (!Info.IsError)
      setSeverity(Index, Severity::Warning, SourceLocation());
  for (const auto &[Key, Level] : Opts.Severities)
    setSeverity(Key, Level, SourceLocation());
  Defaults = Current;
}

DiagnosticBuilder Reporter::operator()(SourceLocation Loc, Message M) {
  unsigned ID = IDs[llvm::to_underlying(M)];
  return Diags.Report(Loc, Given.insert({Loc, ID}).second ? ID : SilentID);
}

void Reporter::noteDeclaration(const NamedDecl &D) {
  Diags.Report(D.getLocation(), diag::note_entity_declared_at) << &D;
}

void Reporter::setSeverity(size_t Index, Severity Level, SourceLocation Loc) {
  if (Level == Severity::Warning && IgnoreWarnings)
    Level = Severity::Ignored;
  if (Level == Severity::Warning && WarningsAsErrors &&
      !Messages[Index].Keys.empty())
    Level = Severity::Error;
  if (std::exchange(Current[Index], Level) != Level)
    Diags.setSeverity(IDs[Index], Level, Loc);
}

void Reporter::setSeverity(StringRef Key, std::optional<Severity> Level,
                           SourceLocation Loc) {
  for (auto [Index, Info] : llvm::enumerate(Messages))
    if (!Key.empty() && llvm::is_contained(llvm::split(Info.Keys, ' '), Key))
      setSeverity(Index, Level ? *Level : Defaults[Index], Loc);
}

void Reporter::pushSeverities() { Pushed.push_back(Current); }

void Reporter::popSeverities(SourceLocation Loc) {
  if (Pushed.empty())
    return;
  for (auto [Index, Level] : llvm::enumerate(Pushed.back()))
    if (!Messages[Index].IsError)
      setSeverity(Index, Level, Loc);
  Pushed.pop_back();
}
