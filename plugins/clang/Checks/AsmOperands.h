//===- AsmOperands.h - Operands of inline PTX -------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_PLUGINS_CLANG_CHECKS_ASMOPERANDS_H
#define WARPWAVE_PLUGINS_CLANG_CHECKS_ASMOPERANDS_H

#include "Dialect.h"

namespace warpwave {

/// Checks that each operand of \p Asm has the type that its constraint names.
void checkAsmOperands(Dialect &D, const clang::GCCAsmStmt &Asm);

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_CLANG_CHECKS_ASMOPERANDS_H
