//===- Pragmas.cpp - nvcc's pragmas ---------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Diagnostics/Pragmas.h"
#include "clang/Lex/Pragma.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;
using namespace warpwave;

namespace {

/// Passes each word and number of a pragma to a function, or only its location
/// if it has none.
class WordHandler : public PragmaHandler {
public:
  using Action = std::function<void(SourceLocation, StringRef Word)>;

  WordHandler(StringRef Name, Action Act)
      : PragmaHandler(Name), Act(std::move(Act)) {}

  void HandlePragma(Preprocessor &PP, PragmaIntroducer, Token &Tok) override {
    SourceLocation Loc = Tok.getLocation();
    PP.Lex(Tok);
    if (Tok.is(tok::eod))
      Act(Loc, "");
    for (; Tok.isNot(tok::eod); PP.Lex(Tok))
      if (Tok.isOneOf(tok::identifier, tok::numeric_constant))
        Act(Loc, PP.getSpelling(Tok));
  }

private:
  Action Act;
};

} // namespace

void warpwave::addPragmaHandlers(Dialect &D) {
  auto Add = [&](StringRef Name, WordHandler::Action Act) {
    // The preprocessor owns its handlers.
    D.S.getPreprocessor().AddPragmaHandler(
        new WordHandler(Name, std::move(Act)));
  };
  auto AddSeverity = [&](StringRef Name, std::optional<diag::Severity> Level) {
    Add(Name, [&D, Level](SourceLocation Loc, StringRef Key) {
      D.Report.setSeverity(Key, Level, Loc);
    });
  };

  AddSeverity("nv_diag_suppress", diag::Severity::Ignored);
  AddSeverity("nv_diag_remark", diag::Severity::Ignored);
  AddSeverity("nv_diag_warning", diag::Severity::Warning);
  AddSeverity("nv_diag_once", diag::Severity::Warning);
  AddSeverity("nv_diag_error", diag::Severity::Error);
  AddSeverity("nv_diag_default", std::nullopt);
  Add("nv_diagnostic", [&D](SourceLocation Loc, StringRef Word) {
    if (Word == "push")
      D.Report.pushSeverities();
    else if (Word == "pop")
      D.Report.popSeverities(Loc);
  });
  for (StringRef Name : {"nv_exec_check_disable", "hd_warning_disable"})
    Add(Name, [&D](SourceLocation Loc, StringRef) { D.UncheckedPragma = Loc; });
}
