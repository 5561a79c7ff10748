//===- IntegerEnums.td - Modifiers of integer arithmetic ---*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

include "warpwave/Dialect/PTX/EnumBase.td"

def IntegerOperation : PTX_Enum<"IntegerOperation", "operation",
  ["add", "sub", "min", "max", "div", "rem", "abs", "neg"]>;

def ProductPart : PTX_Enum<"ProductPart", "part of a product",
  ["lo", "hi", "wide"]>;
