//===- DeferredCodeGen.h - Code generation, at the very end -----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_PLUGINS_CLANG_INTERNALS_DEFERREDCODEGEN_H
#define WARPWAVE_PLUGINS_CLANG_INTERNALS_DEFERREDCODEGEN_H

#include "clang/AST/ASTConsumer.h"

namespace warpwave {

/// Until the end of the translation unit, holds back all that the consumers
/// after
/// \p Plugin would be told. \p Consumers is Sema's consumer, which lists them.
void deferCodeGeneration(clang::ASTConsumer &Consumers,
                         const clang::ASTConsumer &Plugin);

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_CLANG_INTERNALS_DEFERREDCODEGEN_H
