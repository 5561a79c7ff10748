//===- WarpEnums.td - Modifiers of warp collectives --------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

include "warpwave/Dialect/PTX/EnumBase.td"

def ShuffleMode : PTX_Enum<"ShuffleMode", "shuffle mode",
  ["up", "down", "bfly", "idx"]>;

def VoteMode : PTX_Enum<"VoteMode", "vote mode",
  ["all", "any", "uni", "ballot"]>;

def Reduction : PTX_Enum<"Reduction", "reduction",
  ["add", "min", "max", "and", "or", "xor"]>;
