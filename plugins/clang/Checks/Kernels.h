//===- Kernels.h - Rules for kernels ----------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_PLUGINS_CLANG_CHECKS_KERNELS_H
#define WARPWAVE_PLUGINS_CLANG_CHECKS_KERNELS_H

#include "Dialect.h"

namespace warpwave {

/// Checks what a kernel's declaration says, and that no other function has what
/// only a kernel may.
void checkKernelDeclaration(Dialect &D, clang::FunctionDecl &F);

/// Checks the parameters and template arguments of a kernel that is compiled.
void checkKernelDefinition(Dialect &D, const clang::FunctionDecl &Kernel);

/// Turns __launch_bounds__ into the limit that the back end knows.
void lowerLaunchBounds(Dialect &D, clang::FunctionDecl &Kernel);

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_CLANG_CHECKS_KERNELS_H
