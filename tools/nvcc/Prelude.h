//===- Prelude.h - The precompiled prelude ----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_TOOLS_NVCC_PRELUDE_H
#define WARPWAVE_TOOLS_NVCC_PRELUDE_H

#include "Compilation.h"

namespace warpwave::nvcc {

/// The header that every CUDA source starts with.
std::string getPrelude();

/// A precompiled form of the prelude and all that it includes, made
/// on first use and kept in the user's cache. \p Side is Clang's command less
/// its source, action and output. Gives nothing if Clang has to read the
/// headers themselves, which also shows the user what is wrong with them.
std::optional<std::string> findPrecompiledPrelude(Compilation &C,
                                                  const Strings &Side);

} // namespace warpwave::nvcc

#endif // WARPWAVE_TOOLS_NVCC_PRELUDE_H
