//===- Pragmas.h - nvcc's pragmas -------------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_PLUGINS_CLANG_DIAGNOSTICS_PRAGMAS_H
#define WARPWAVE_PLUGINS_CLANG_DIAGNOSTICS_PRAGMAS_H

#include "Dialect.h"

namespace warpwave {

/// Handles the nv_diag* pragmas, and those that disable execution space checks.
void addPragmaHandlers(Dialect &D);

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_CLANG_DIAGNOSTICS_PRAGMAS_H
