//===- Types.h - Types that cannot cross to the device ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_PLUGINS_CLANG_CHECKS_TYPES_H
#define WARPWAVE_PLUGINS_CLANG_CHECKS_TYPES_H

#include "clang/AST/TemplateBase.h"
#include "clang/AST/Type.h"

namespace warpwave {

/// A type that nvcc could not name in the host code that it generates.
struct HiddenType {
  clang::QualType Type;
  /// Completes the sentence "it ...".
  llvm::StringRef Reason;
};

/// Looks for such a type in \p Type, and in all that it is made of.
std::optional<HiddenType> findHiddenType(clang::QualType Type);
std::optional<HiddenType>
findHiddenType(llvm::ArrayRef<clang::TemplateArgument> Arguments);

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_CLANG_CHECKS_TYPES_H
