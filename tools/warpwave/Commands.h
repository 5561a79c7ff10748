//===- Commands.h - The commands of the warpwave tool -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_TOOLS_WARPWAVE_COMMANDS_H
#define WARPWAVE_TOOLS_WARPWAVE_COMMANDS_H

#include "common/CodeObject.h"
#include "llvm/ADT/ArrayRef.h"

namespace warpwave {

/// The words after the command's name.
using Arguments = llvm::ArrayRef<const char *>;

llvm::Error runProgram(Arguments Words);
llvm::Error printEnvironment(Arguments Words);
llvm::Error printInfo(Arguments Words);
llvm::Error inspectFile(Arguments Words);
llvm::Error setUpRuntime(Arguments Words);

/// The code objects in a program, library, object file, cubin or fat binary.
llvm::Expected<std::vector<CodeObjectInfo>>
findCodeObjects(llvm::StringRef Bytes);

/// The prefix of the HIP runtime that the shim would load, if there is one.
std::optional<std::string> findHip();

} // namespace warpwave

#endif // WARPWAVE_TOOLS_WARPWAVE_COMMANDS_H
