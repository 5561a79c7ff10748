//===- Reporter.h - Diagnostics, by nvcc's numbers --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_PLUGINS_CLANG_DIAGNOSTICS_REPORTER_H
#define WARPWAVE_PLUGINS_CLANG_DIAGNOSTICS_REPORTER_H

#include "Options.h"
#include "llvm/ADT/DenseSet.h"

namespace warpwave {

enum class Message {
#define ERROR(Name, Rule, Text) Name,
#define WARNING(Name, Keys, Text) Name,
#include "Diagnostics/Messages.def"
};

/// Gives the dialect's diagnostics, and keeps the severities that nvcc's
/// options and pragmas set for its warnings.
class Reporter {
public:
  Reporter(clang::DiagnosticsEngine &Diags, const Options &Opts);

  /// A message is given once for each place, however often a template is
  /// instantiated.
  clang::DiagnosticBuilder operator()(clang::SourceLocation Loc, Message M);
  void noteDeclaration(const clang::NamedDecl &D);

  /// From \p Loc on, gives the warning that \p Key names this severity, or its
  /// default. Keys of warnings that Warpwave never gives are ignored.
  void setSeverity(llvm::StringRef Key,
                   std::optional<clang::diag::Severity> Severity,
                   clang::SourceLocation Loc);
  void pushSeverities();
  void popSeverities(clang::SourceLocation Loc);

private:
  using SeverityList = std::vector<clang::diag::Severity>;

  void setSeverity(size_t Index, clang::diag::Severity Severity,
                   clang::SourceLocation Loc);

  clang::DiagnosticsEngine &Diags;
  /// -w, and -Werror.
  bool IgnoreWarnings, WarningsAsErrors;
  /// Clang's ID of each message, and of one that is never shown.
  std::vector<unsigned> IDs;
  unsigned SilentID;
  SeverityList Defaults, Current;
  std::vector<SeverityList> Pushed;
  llvm::DenseSet<std::pair<clang::SourceLocation, unsigned>> Given;
};

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_CLANG_DIAGNOSTICS_REPORTER_H
