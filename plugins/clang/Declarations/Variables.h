//===- Variables.h - Variable declarations ----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_PLUGINS_CLANG_DECLARATIONS_VARIABLES_H
#define WARPWAVE_PLUGINS_CLANG_DECLARATIONS_VARIABLES_H

#include "Dialect.h"

namespace warpwave {

/// Applies the rules for memory spaces to \p V, before its initializer.
void declareVariable(Dialect &D, clang::VarDecl &V);

/// Completes a local __shared__ variable of class type, whose constructor and
/// destructor do not run. Does nothing to other variables.
void finishSharedVariable(Dialect &D, clang::VarDecl &V);

/// Whether the initializer of \p V does something at run time.
bool hasDynamicInitializer(Dialect &D, clang::VarDecl &V);

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_CLANG_DECLARATIONS_VARIABLES_H
