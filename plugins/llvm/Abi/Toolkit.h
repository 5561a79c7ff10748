//===- Toolkit.h - The toolkit that holds this plugin -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_PLUGINS_LLVM_ABI_TOOLKIT_H
#define WARPWAVE_PLUGINS_LLVM_ABI_TOOLKIT_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"

#include <string>

namespace llvm {
class GlobalValue;
class Module;
} // namespace llvm

namespace warpwave {

/// The folder that has this plugin in its lib64/warpwave.
std::string getToolkitFolder();

/// Links the definitions that \p M lacks from the toolkit's bitcode library
/// \p Name, and calls \p Adopt on each. Returns whether there were any.
bool linkBitcodeLibrary(llvm::Module &M, llvm::StringRef Name,
                        llvm::function_ref<void(llvm::GlobalValue &)> Adopt);

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_LLVM_ABI_TOOLKIT_H
