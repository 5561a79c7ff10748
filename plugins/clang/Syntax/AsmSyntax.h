//===- AsmSyntax.h - nvcc's asm statements ----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_PLUGINS_CLANG_SYNTAX_ASMSYNTAX_H
#define WARPWAVE_PLUGINS_CLANG_SYNTAX_ASMSYNTAX_H

#include "Internals/TokenCursor.h"

namespace warpwave {

/// Rewrites the asm statement at the cursor into GNU syntax: operands get their
/// commas, and in device code a register name gets its second percent sign.
void rewriteAsm(TokenCursor &Tokens);

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_CLANG_SYNTAX_ASMSYNTAX_H
