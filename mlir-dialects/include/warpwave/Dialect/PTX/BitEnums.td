//===- BitEnums.td - Modifiers of bit operations -----------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

include "warpwave/Dialect/PTX/EnumBase.td"

def BitFunction : PTX_Enum<"BitFunction", "operation",
  ["not", "cnot", "brev", "popc", "clz"]>;

def Direction : PTX_Enum<"Direction", "direction", ["l", "r"]>;

def ShiftKind : PTX_Enum<"ShiftKind", "operation", ["shl", "shr"]>;

def PermuteMode : PTX_Enum<"PermuteMode", "selection mode",
  ["f4e", "b4e", "rc8", "ecl", "ecr", "rc16"]>;
