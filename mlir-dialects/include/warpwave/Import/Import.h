//===- Import.h - Parsing PTX into the ptx dialect --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_IMPORT_IMPORT_H
#define WARPWAVE_IMPORT_IMPORT_H

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/IR/BuiltinOps.h"
#include "warpwave/Dialect/PTX/Types.h"

namespace mlir::ptx {

/// Input past these limits is refused.
namespace limits {
constexpr size_t sourceBytes = 256 << 20;
/// Of braces, of parentheses and of operators.
constexpr unsigned nesting = 64;
constexpr uint64_t variableBytes = uint64_t(1) << 40;
constexpr uint64_t initializerBytes = 64 << 20;
constexpr uint64_t parameterBytes = 32764;
} // namespace limits

/// Parses a whole PTX file. Errors go to the context's diagnostic handlers.
OwningOpRef<ModuleOp> importModule(StringRef source, StringRef fileName,
                                   MLIRContext *context);

/// Registers that outlive an asm statement are globals with this prefix. Only
/// loads and stores use them, and a later pass gives each thread its own.
constexpr StringLiteral sharedRegisterPrefix = "ptx.reg.";

/// An operand of an asm statement, which its text calls %0, %1 and so on.
struct AsmOperand {
  ScalarType type;
  bool isRead = false, isWritten = false;
  /// It arrives as a generic pointer, which keeps its provenance.
  bool isPointer = false;
};

/// Turns asm statements into functions of one module. Each takes the operands
/// that are read, and returns a struct of those that are written.
class InlineImporter {
public:
  /// Gives the address space of a variable or function of the program.
  using SymbolLookup = std::function<std::optional<unsigned>(StringRef name)>;

  struct Result {
    /// Null after an error.
    LLVM::LLVMFuncOp function;
    /// The statement declares or names something that outlives it, so the same
    /// text may mean something else elsewhere.
    bool dependsOnContext;
  };

  InlineImporter(ModuleOp module, unsigned sm, SymbolLookup lookup);
  ~InlineImporter();

  /// `name` is that of the function, and the file name of its locations.
  Result import(StringRef name, StringRef text, ArrayRef<AsmOperand> operands);

private:
  std::unique_ptr<struct ModuleState> state;
};

/// Whether `text` has nothing but white space and comments.
bool isBlank(StringRef text);

} // namespace mlir::ptx

#endif // WARPWAVE_IMPORT_IMPORT_H
