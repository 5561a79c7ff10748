//===- AtomicEnums.td - Modifiers of atomics ---------------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

include "warpwave/Dialect/PTX/EnumBase.td"

def AtomicOperation : PTX_Enum<"AtomicOperation", "operation",
  ["and", "or", "xor", "exch", "cas", "add", "inc", "dec", "min", "max"]>;
