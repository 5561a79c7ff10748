//===- Rounding.h - Exactly rounded operations on floats --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Everything here keeps subnormals, also in a function that is compiled to
// flush those of f32 (-ftz=true), where the hardware would not.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_LIB_CONVERSION_PTXTOROCDL_ROUNDING_H
#define WARPWAVE_LIB_CONVERSION_PTXTOROCDL_ROUNDING_H

#include "Emitter.h"
#include "warpwave/Dialect/PTX/FloatOps.h"

namespace mlir::ptx {

const llvm::fltSemantics &getSemantics(Type type);

Value getMagnitude(Emitter &b, Value a);
Value withSign(Emitter &b, Value magnitude, Value sign);
Value isInClass(Emitter &b, Value a, llvm::FPClassTest test);
Value isBelow(Emitter &b, Value a, double limit);
Value isAbove(Emitter &b, Value a, double limit);

/// Applies `apply` to the operands, or to each half of packed ones.
Value mapElements(Emitter &b, ValueRange operands,
                  function_ref<Value(ValueRange)> apply);

/// What `.ftz` does to an operand.
Value flushSubnormal(Emitter &b, Value a);
/// What `.ftz` does to a `result`. NVIDIA's GPUs ask whether it would be
/// subnormal if it were rounded to full precision, which `doubled`, the result
/// of the same operation with twice the value, shows.
Value flushTiny(Emitter &b, Value result, Value doubled);
/// `.sat`: clamps to [+0, 1], and NaN to +0. `isFlushed` rules out subnormals.
Value saturate(Emitter &b, Value a, bool isFlushed);
/// `.relu`: clamps to +0 from below, and keeps NaN.
Value rectify(Emitter &b, Value a);

/// Converts a scalar to another float type.
Value convertFloat(Emitter &b, Value a, Type type,
                   Rounding rounding = Rounding::Rn);
Value convertInteger(Emitter &b, Value a, bool isSigned, Type type,
                     Rounding rounding);

/// Runs `apply`, which rounds nothing, in a type that the hardware can compute
/// with and does not flush. `isFlushed` rules out subnormal operands.
Value computeExact(Emitter &b, ValueRange operands, bool isFlushed,
                   function_ref<Value(ValueRange)> apply);

/// LLVM's own operation. It rounds to nearest and flushes as the function does.
Value computePlain(Emitter &b, Arithmetic op, ValueRange operands,
                   LLVM::FastmathFlags flags = {});
/// 16-bit types only round to nearest.
Value computeRounded(Emitter &b, Arithmetic op, ValueRange operands,
                     Rounding rounding = Rounding::Rn);

} // namespace mlir::ptx

#endif // WARPWAVE_LIB_CONVERSION_PTXTOROCDL_ROUNDING_H
