//===- AsmStatement.h - An asm call, read as PTX ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_PLUGINS_LLVM_PTX_ASMSTATEMENT_H
#define WARPWAVE_PLUGINS_LLVM_PTX_ASMSTATEMENT_H

#include "warpwave/Import/Import.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/Support/Error.h"

namespace warpwave {

/// Whether `Call` is PTX. Asm that asks for AMD's registers is the lowering's
/// or a device library's.
bool isInlinePTX(const llvm::CallBase &Call);

struct AsmStatement {
  static llvm::Expected<AsmStatement> read(llvm::CallBase &Call);

  /// Equal for statements that translate to the same function.
  std::string getKey() const;
  llvm::SmallVector<llvm::Value *> getInputs() const;

  /// Constants are spliced in, and operands are spelled as in the source.
  std::string Text;
  llvm::SmallVector<mlir::ptx::AsmOperand> Operands;
  /// The call's arguments for the operands that are read.
  llvm::SmallVector<llvm::Use *> Inputs;
};

/// Keeps an asm without instructions, which is an optimisation barrier.
void rewriteAsBarrier(llvm::CallBase &Call);

/// Clang's location for line `Line` of the call's asm, from 1; 0 if unknown.
uint64_t getSourceCookie(const llvm::CallBase &Call, unsigned Line);

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_LLVM_PTX_ASMSTATEMENT_H
