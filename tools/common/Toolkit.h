//===- Toolkit.h - Where the toolkit's files are ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_TOOLS_COMMON_TOOLKIT_H
#define WARPWAVE_TOOLS_COMMON_TOOLKIT_H

#include "llvm/ADT/Twine.h"

#include <string>

namespace warpwave {

/// The folder that has the running tool in its bin/.
const std::string &getToolkitFolder();

/// The path of \p File, which is relative to the toolkit's folder.
std::string inToolkit(const llvm::Twine &File);

/// The path of a program of the LLVM that the plugins were built for.
std::string getLLVMTool(const llvm::Twine &Name);

} // namespace warpwave

#endif // WARPWAVE_TOOLS_COMMON_TOOLKIT_H
