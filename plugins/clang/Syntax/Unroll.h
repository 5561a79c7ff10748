//===- Unroll.h - nvcc's #pragma unroll -------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_PLUGINS_CLANG_SYNTAX_UNROLL_H
#define WARPWAVE_PLUGINS_CLANG_SYNTAX_UNROLL_H

#include "Dialect.h"
#include "Internals/TokenCursor.h"

namespace warpwave {

/// nvcc reads its preprocessor's output again, so a macro can expand to
/// "#pragma unroll". Makes such tokens at the cursor a real pragma.
void rewritePragmaInMacro(TokenCursor &Tokens);

/// Takes the loop hint at the cursor. Removes it, and returns true, if nvcc
/// would ignore it. Otherwise makes Clang accept any integer as its count.
bool rewriteUnroll(Dialect &D, TokenCursor &Tokens);

/// Returns \p Loop, without its unroll count if that is not a positive int.
clang::Stmt *dropBadUnrollCount(Dialect &D, clang::AttributedStmt &Loop);

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_CLANG_SYNTAX_UNROLL_H
