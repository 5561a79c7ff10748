//===- Overrides.h - Execution spaces of virtual functions ------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_PLUGINS_CLANG_CHECKS_OVERRIDES_H
#define WARPWAVE_PLUGINS_CLANG_CHECKS_OVERRIDES_H

#include "Dialect.h"

namespace warpwave {

/// Checks that each override in \p Class has the space of what it overrides.
void checkOverrides(Dialect &D, const clang::CXXRecordDecl &Class);

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_CLANG_CHECKS_OVERRIDES_H
