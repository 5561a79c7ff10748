//===- Dialect.h - What the rules share -------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_PLUGINS_CLANG_DIALECT_H
#define WARPWAVE_PLUGINS_CLANG_DIALECT_H

#include "Diagnostics/Reporter.h"
#include "ExecutionSpace.h"
#include "Options.h"
#include "clang/Sema/Sema.h"

namespace warpwave {

/// The state of one compilation, for the host or for the device.
class Dialect {
public:
  Dialect(clang::Sema &S, const Options &Opts);

  /// Whether \p Loc is in one of Warpwave's own headers. There, __device__ has
  /// Clang's meaning, so that they can overload the C library.
  bool isInToolkit(clang::SourceLocation Loc);
  bool isInSystemHeader(const clang::Decl &D) const;

  /// Whether nv_exec_check_disable covers \p F.
  bool isUnchecked(const clang::FunctionDecl &F) const;

  /// The function whose body Clang is working on, if any.
  clang::FunctionDecl *currentFunction() const {
    return S.getCurFunctionDecl(/*AllowLambda=*/true);
  }

  /// Reports a use of \p Callee by \p Caller, whose space is \p CallerSpace.
  void reportCall(clang::SourceLocation Loc, Message M, Space CallerSpace,
                  const clang::FunctionDecl &Caller,
                  const clang::FunctionDecl &Callee);

  clang::Sema &S;
  clang::ASTContext &Context;
  const Options Opts;
  /// The side being compiled: Space::Host or Space::Device.
  const Space Side;
  Reporter Report;

  /// An nv_exec_check_disable that still waits for its function.
  clang::SourceLocation UncheckedPragma;
  llvm::DenseSet<const clang::FunctionDecl *> Unchecked;
  /// The narrowing conversions that Clang found, and its words for them.
  llvm::DenseMap<clang::SourceLocation, std::string> Narrowings;

private:
  std::string ToolkitHeaders;
  llvm::DenseMap<clang::FileID, bool> ToolkitFiles;
};

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_CLANG_DIALECT_H
