//===- OverloadMode.h - Device code sees host functions ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_PLUGINS_CLANG_INTERNALS_OVERLOADMODE_H
#define WARPWAVE_PLUGINS_CLANG_INTERNALS_OVERLOADMODE_H

#include "Dialect.h"

namespace warpwave {

/// Keeps host functions in the running when Clang resolves an overload in
/// device code, and keeps Clang from judging the calls and variables there.
class OverloadMode {
public:
  explicit OverloadMode(Dialect &D);
  ~OverloadMode();

  /// Follows the parser into and out of functions.
  void followParser();
  void beginInstantiation(clang::FunctionDecl &F);
  void endInstantiation(clang::FunctionDecl &F);

private:
  void enter(const clang::FunctionDecl *F);

  Dialect &D;
  clang::LangOptions &LangOpts;
  const clang::DeclContext *ParserContext = nullptr;

  struct Saved {
    bool Mode;
    clang::CUDAHostAttr *HiddenAttribute;
  };
  llvm::SmallVector<Saved> Stack;
};

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_CLANG_INTERNALS_OVERLOADMODE_H
