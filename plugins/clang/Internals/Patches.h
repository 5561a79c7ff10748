//===- Patches.h - What clang-patches/ adds to Clang ------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The plugin is built against stock headers and runs in either Clang. These
// symbols are weak, and so null in a stock one.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_PLUGINS_CLANG_INTERNALS_PATCHES_H
#define WARPWAVE_PLUGINS_CLANG_INTERNALS_PATCHES_H

#include "clang/Basic/TargetInfo.h"

namespace clang {

class Decl;
class Sema;

[[gnu::weak, gnu::visibility("default")]] void addAsmConstraintHandler(
    bool (*)(const TargetInfo *, const char *&, TargetInfo::ConstraintInfo &));
[[gnu::weak, gnu::visibility("default")]] void
addAttributeInjector(void (*)(Sema &, Decl &));

} // namespace clang

namespace warpwave {

/// Whether this Clang has the whole series, whose last patch this tests for.
inline bool isPatchedClang() { return clang::addAttributeInjector != nullptr; }

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_CLANG_INTERNALS_PATCHES_H
