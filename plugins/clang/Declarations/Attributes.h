//===- Attributes.h - The attributes behind CUDA's keywords -----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_PLUGINS_CLANG_DECLARATIONS_ATTRIBUTES_H
#define WARPWAVE_PLUGINS_CLANG_DECLARATIONS_ATTRIBUTES_H

#include "clang/AST/Attr.h"

namespace warpwave {

/// Annotations that stand for a keyword until the end of the translation unit.
/// Clang carries them, with their arguments, through template instantiation.
constexpr llvm::StringLiteral LaunchBoundsMark = "__launch_bounds__";
constexpr llvm::StringLiteral SharedMark = "__shared__";

const clang::AnnotateAttr *findMark(const clang::Decl &D, llvm::StringRef Mark);
void dropMark(clang::Decl &D, llvm::StringRef Mark);

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_CLANG_DECLARATIONS_ATTRIBUTES_H
