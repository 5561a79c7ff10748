//===- MemoryEnums.td - Modifiers of loads and stores ------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

include "warpwave/Dialect/PTX/EnumBase.td"

def CacheOperator : PTX_Enum<"CacheOperator", "cache operator",
  ["ca", "cg", "cs", "lu", "cv", "wb", "wt"]>;
