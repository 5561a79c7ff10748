//===- AsyncEnums.td - Modifiers of mbarrier ---------------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

include "warpwave/Dialect/PTX/EnumBase.td"

def Arrival : PTX_Enum<"Arrival", "kind of arrival", ["arrive", "arrive_drop"]>;
