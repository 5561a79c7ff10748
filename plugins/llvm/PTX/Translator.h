//===- Translator.h - Snippets of PTX into an LLVM module -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_PLUGINS_LLVM_PTX_TRANSLATOR_H
#define WARPWAVE_PLUGINS_LLVM_PTX_TRANSLATOR_H

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/Diagnostics.h"
#include "warpwave/Conversion/PTXToROCDL.h"
#include "llvm/IR/IRBuilder.h"

namespace warpwave {

/// Collects snippets, which are functions of one MLIR module, and turns them
/// all into LLVM IR at once. A snippet's locations have its name as their file
/// name.
class Translator {
public:
  struct Message {
    mlir::DiagnosticSeverity Severity;
    unsigned Line;
    std::string Text;
  };

  explicit Translator(llvm::Module &M);
  ~Translator();

  mlir::ModuleOp getSnippets() { return *Snippets; }
  std::string createName() { return "ptx.snippet." + std::to_string(Count++); }

  /// Lowers the snippets for the chip of `User`. Reports a failure of the
  /// whole.
  bool finish(const llvm::Function &User, mlir::ptx::Collectives Collectives);

  /// The snippet's first error, or null.
  const Message *getError(llvm::StringRef Name) const;

  /// Copies a snippet in front of `Call`, and passes its remarks on. Returns
  /// the fields of its result.
  llvm::SmallVector<llvm::Value *>
  expand(llvm::StringRef Name, llvm::CallBase &Call,
         llvm::ArrayRef<llvm::Value *> Arguments);

private:
  void record(mlir::Diagnostic &Diagnostic);
  void moveGlobals();

  llvm::Module &M;
  mlir::MLIRContext Context;
  mlir::OwningOpRef<mlir::ModuleOp> Snippets;
  std::unique_ptr<llvm::Module> Translated;
  llvm::StringMap<llvm::SmallVector<Message, 0>> Messages;
  unsigned Count = 0;
};

/// Reinterprets `V`, which is truncated or zero-extended as needed.
llvm::Value *convertBits(llvm::IRBuilderBase &Builder, llvm::Value *V,
                         llvm::Type *To);

/// Replaces `Call`, which returns nothing, one value or a struct of them.
void replaceCall(llvm::CallBase &Call, llvm::ArrayRef<llvm::Value *> Results);

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_LLVM_PTX_TRANSLATOR_H
