//===- BarrierOps.td - Barriers ----------------------------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

include "warpwave/Dialect/PTX/BarrierEnums.td"
include "warpwave/Dialect/PTX/PTXBase.td"

let section = "parallel-synchronization-and-communication-instructions" in {

defvar barrier = "bar|barrier{.cta}";

def PTX_BarOp : PTX_Op<"bar", "Waits for the whole block", [Collective]> {
  let arguments = (ins In:$id);
  let forms = [barrier # ".sync{.aligned} id:u32"];
}

def PTX_BarWarpOp : PTX_Op<"bar_warp", "Waits for lanes of the warp",
                           [Collective]> {
  let arguments = (ins In:$membermask);
  let forms = ["bar.warp.sync membermask:b32"];
}

def PTX_BarCountOp
    : PTX_Op<"bar_count", "A barrier for some of a block's warps"> {
  let arguments = (ins Mod<BarrierAction>:$action, In:$id, In:$count);
  let forms = [barrier # ".action{.aligned} id:u32, count:u32"];
  let emulation = "a counter in shared memory, on which warps spin";
}

def PTX_BarRedOp : PTX_Op<"bar_red", "A barrier that combines predicates"> {
  let arguments = (ins Mod<BarrierReduction>:$op, In:$id, OptIn:$count, In:$c);
  let results = (outs Out:$d);
  defvar popc = barrier # ".red.op=popc{.aligned}.u32 d:u32, id:u32, ";
  defvar logic = barrier # ".red.op=and|or{.aligned}.pred d:pred, id:u32, ";
  let forms = [popc # "!c:pred", popc # "count:u32, !c:pred",
               logic # "!c:pred", logic # "count:u32, !c:pred"];
  let emulation = "barriers around a sum in shared memory";
}

} // section
