//===- Float8.h - Eight-bit floats ------------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_SIMULATOR_INSTRUCTIONS_FLOAT8_H
#define WARPWAVE_SIMULATOR_INSTRUCTIONS_FLOAT8_H

#include "Instructions/Arithmetic.h"

namespace warpwave::sim {

/// A value of `llvm::APFloat::Semantics`.
enum class Float8Format : U32 {};

/// What `fp8` or `bf8` stands for on a chip.
Float8Format float8Format(StringRef Name, const Chip &Model);

float fromFloat8(U8 Bits, Float8Format Of);
U8 toFloat8(float A, Float8Format To, FloatMode Mode);

} // namespace warpwave::sim

#endif // WARPWAVE_SIMULATOR_INSTRUCTIONS_FLOAT8_H
