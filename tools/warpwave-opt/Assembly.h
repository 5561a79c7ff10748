//===- Assembly.h - From LLVM IR to AMD assembly ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_TOOLS_WARPWAVE_OPT_ASSEMBLY_H
#define WARPWAVE_TOOLS_WARPWAVE_OPT_ASSEMBLY_H

#include "llvm/IR/Module.h"
#include "llvm/Support/Error.h"

namespace warpwave {

/// Optimises `M` at -O3 with the pass plugin at `PluginPath`, as Clang would,
/// and prints its assembly.
llvm::Error emitAssembly(llvm::Module &M, llvm::StringRef Chip,
                         llvm::StringRef PluginPath, llvm::raw_ostream &OS);

} // namespace warpwave

#endif // WARPWAVE_TOOLS_WARPWAVE_OPT_ASSEMBLY_H
