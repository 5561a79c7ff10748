//===- DiagnosticFilter.h - nvcc's view of Clang's diagnostics --*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_PLUGINS_CLANG_INTERNALS_DIAGNOSTICFILTER_H
#define WARPWAVE_PLUGINS_CLANG_INTERNALS_DIAGNOSTICFILTER_H

#include "Dialect.h"

namespace warpwave {

/// While it exists, stands before the diagnostic consumer. Gives nvcc's numbers
/// to Clang's warnings, and forgives the errors that nvcc does not give.
class DiagnosticFilter : clang::DiagnosticConsumer {
public:
  explicit DiagnosticFilter(Dialect &D);
  ~DiagnosticFilter() override;

  /// Gives the errors that were forgiven in the template of \p F, on the
  /// condition that it is never instantiated.
  void beginInstantiation(const clang::FunctionDecl &F);

private:
  using Level = clang::DiagnosticsEngine::Level;

  void HandleDiagnostic(Level L, const clang::Diagnostic &Info) override;
  void judgeError(const clang::Diagnostic &Info);
  void judgeIncompleteAccess(const clang::Diagnostic &Info);
  void judgeJump(const clang::Diagnostic &Note);
  void repeat(const clang::Diagnostic &Info, Message M);
  void drop() { Diags.setLastDiagnosticIgnored(true); }
  bool isInDeviceOnlyCode() const;
  bool isFalseAlarm(Message M) const;

  Dialect &D;
  clang::DiagnosticsEngine &Diags;
  clang::DiagnosticConsumer &Next;
  std::unique_ptr<clang::DiagnosticConsumer> NextOwner;
  bool WarningsAsErrors;

  using HeldError = std::pair<clang::SourceLocation, std::string>;
  llvm::DenseMap<const clang::FunctionDecl *, llvm::SmallVector<HeldError, 1>>
      HeldInTemplate;
  /// A jump whose verdict depends on the notes that follow it.
  std::optional<HeldError> HeldJump;
};

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_CLANG_INTERNALS_DIAGNOSTICFILTER_H
