//===- CompareEnums.td - Modifiers of comparisons ----------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

include "warpwave/Dialect/PTX/EnumBase.td"

def FloatClass : PTX_Enum<"FloatClass", "class of floats",
  ["finite", "infinite", "number", "notanumber", "normal", "subnormal"]>;
