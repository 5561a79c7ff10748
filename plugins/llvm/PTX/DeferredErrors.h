//===- DeferredErrors.h - Errors that dead code may keep --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// nvcc checks only the PTX that survives optimisation, and libraries rely on
// it. So an error is a call to a function that carries the message, until it is
// known whether a kernel reaches that call.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_PLUGINS_LLVM_PTX_DEFERREDERRORS_H
#define WARPWAVE_PLUGINS_LLVM_PTX_DEFERREDERRORS_H

#include "llvm/IR/InstrTypes.h"

namespace warpwave {

struct DeferredError {
  std::string Message;
  /// The PTX at fault, if that helps.
  std::string Context;
  /// Clang's source location, or 0.
  uint64_t Cookie = 0;
};

/// Gives the declaration `F` a body, and makes calling it an error.
void defineAsError(llvm::Function &F, const DeferredError &Error);
void replaceWithError(llvm::CallBase &Call, const DeferredError &Error);

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_LLVM_PTX_DEFERREDERRORS_H
