//===- PTXDialect.h - The ptx dialect ---------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_DIALECT_PTX_PTXDIALECT_H
#define WARPWAVE_DIALECT_PTX_PTXDIALECT_H

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "warpwave/Dialect/PTX/Instruction.h"

#include "warpwave/Dialect/PTX/PTXDialect.h.inc"

namespace mlir::ptx {

template <typename Op>
struct Collective : OpTrait::TraitBase<Op, Collective> {};
template <typename Op>
struct RegistersOnly : OpTrait::TraitBase<Op, RegistersOnly> {};

/// The description of the op called `name`, which must be of this dialect.
const Instruction &getInstruction(OperationName name);

// What every generated op class calls.
bool isEnumerator(Attribute attribute, int count);
ParseResult parseInstruction(OpAsmParser &parser, OperationState &state);
void printInstruction(OpAsmPrinter &printer, Operation *op);
LogicalResult verifyInstruction(Operation *op);

} // namespace mlir::ptx

#endif // WARPWAVE_DIALECT_PTX_PTXDIALECT_H
