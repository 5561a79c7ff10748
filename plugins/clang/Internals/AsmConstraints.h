//===- AsmConstraints.h - PTX constraints on AMDGPU -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_PLUGINS_CLANG_INTERNALS_ASMCONSTRAINTS_H
#define WARPWAVE_PLUGINS_CLANG_INTERNALS_ASMCONSTRAINTS_H

#include "clang/Basic/TargetInfo.h"

namespace warpwave {

/// Makes \p Target accept the constraint letters of inline PTX, and pass braces
/// in an asm string on unchanged.
void acceptPtxConstraints(clang::TargetInfo &Target);

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_CLANG_INTERNALS_ASMCONSTRAINTS_H
