//===- Float8.cpp - Eight-bit floats --------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Instructions/Float8.h"

#include "llvm/ADT/APFloat.h"

using llvm::APFloat;

namespace warpwave::sim {

/// CDNA3 has the variants with no infinity and no negative zero.
Float8Format float8Format(StringRef Name, const Chip &Model) {
  if (Name == "fp8")
    return Float8Format(Model.isCdna() ? APFloat::S_Float8E4M3FNUZ
                                       : APFloat::S_Float8E4M3FN);
  return Float8Format(Model.isCdna() ? APFloat::S_Float8E5M2FNUZ
                                     : APFloat::S_Float8E5M2);
}

static const llvm::fltSemantics &semantics(Float8Format Format) {
  return APFloat::EnumToSemantics(APFloat::Semantics(Format));
}

float fromFloat8(U8 Bits, Float8Format Of) {
  return APFloat(semantics(Of), llvm::APInt(8, Bits)).convertToFloat();
}

U8 toFloat8(float A, Float8Format To, FloatMode Mode) {
  APFloat Value(A);
  bool Inexact;
  Value.convert(semantics(To), APFloat::rmNearestTiesToEven, &Inexact);
  if (Mode.saturatesHalf() && std::isfinite(A) && !Value.isFinite())
    Value = APFloat::getLargest(semantics(To), A < 0);
  return Value.bitcastToAPInt().getZExtValue();
}

} // namespace warpwave::sim
