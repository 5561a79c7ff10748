//===- Launch.h - nvcc's launch syntax --------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_PLUGINS_CLANG_SYNTAX_LAUNCH_H
#define WARPWAVE_PLUGINS_CLANG_SYNTAX_LAUNCH_H

#include "Internals/TokenCursor.h"

namespace warpwave {

/// If a launch configuration starts at the cursor, joins chevrons that have
/// spaces in them, makes each braced list a dim3, and supplies a missing block.
void rewriteLaunch(TokenCursor &Tokens);

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_CLANG_SYNTAX_LAUNCH_H
