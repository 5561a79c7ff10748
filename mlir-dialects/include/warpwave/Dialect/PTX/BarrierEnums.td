//===- BarrierEnums.td - Modifiers of barriers -------------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

include "warpwave/Dialect/PTX/EnumBase.td"

def BarrierAction : PTX_Enum<"BarrierAction", "action", ["sync", "arrive"]>;

def BarrierReduction : PTX_Enum<"BarrierReduction", "reduction",
  ["popc", "and", "or"]>;
