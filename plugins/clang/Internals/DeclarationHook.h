//===- DeclarationHook.h - Sees each declaration early ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_PLUGINS_CLANG_INTERNALS_DECLARATIONHOOK_H
#define WARPWAVE_PLUGINS_CLANG_INTERNALS_DECLARATIONHOOK_H

#include "clang/Sema/Sema.h"

namespace warpwave {

/// Calls \p Hook for each function, variable and data member that is parsed:
/// after its attributes, and before it is compared with earlier declarations.
void installDeclarationHook(clang::Sema &S,
                            std::function<void(clang::NamedDecl &)> Hook);
/// Must be called when the last declaration has been parsed.
void removeDeclarationHook(clang::Sema &S);

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_CLANG_INTERNALS_DECLARATIONHOOK_H
