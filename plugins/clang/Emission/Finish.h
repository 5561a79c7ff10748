//===- Finish.h - The end of the translation unit ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_PLUGINS_CLANG_EMISSION_FINISH_H
#define WARPWAVE_PLUGINS_CLANG_EMISSION_FINISH_H

#include "Dialect.h"
#include "Emission/Definitions.h"

namespace warpwave {

/// Applies the rules that need the whole translation unit, and readies the AST
/// for code generation.
void finishTranslationUnit(Dialect &D, const Definitions &All);

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_CLANG_EMISSION_FINISH_H
