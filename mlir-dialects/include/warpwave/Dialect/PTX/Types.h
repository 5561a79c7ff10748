//===- Types.h - PTX's types and state spaces -------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_DIALECT_PTX_TYPES_H
#define WARPWAVE_DIALECT_PTX_TYPES_H

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"

#include "warpwave/Dialect/PTX/PTXEnums.h.inc"

namespace mlir::ptx {

unsigned getBitWidth(ScalarType type);
/// The width of an integer, float or vector type.
unsigned getBitWidth(Type type);

bool isSigned(ScalarType type);
bool isFloat(ScalarType type);
/// Whether `type` is one of .b1 to .b128.
bool isUntyped(ScalarType type);

/// Integers are signless, packed types are vectors, and formats that LLVM lacks
/// (tf32, fp8) are integers.
Type getValueType(MLIRContext *context, ScalarType type);

/// The AMDGPU address space that stands for `space`, or the flat one.
unsigned getAddressSpace(std::optional<StateSpace> space);
LLVM::LLVMPointerType getPointerType(MLIRContext *context,
                                     std::optional<StateSpace> space);
unsigned getPointerWidth(LLVM::LLVMPointerType type);

} // namespace mlir::ptx

#endif // WARPWAVE_DIALECT_PTX_TYPES_H
