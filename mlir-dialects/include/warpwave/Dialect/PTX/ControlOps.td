//===- ControlOps.td - Thread control ----------------------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

include "warpwave/Dialect/PTX/PTXBase.td"

def PTX_ExitOp : PTX_Op<"exit", "Ends the thread"> {
  let arguments = (ins);
  let forms = ["exit"];
  let details = "The functions between the kernel and the op are inlined.";
  let section = "control-flow-instructions-exit";
}

let section = "miscellaneous-instructions" in {

def PTX_TrapOp : PTX_Op<"trap", "Ends the kernel with an error"> {
  let arguments = (ins);
  let forms = ["trap", "brkpt"];
  let emulation = "sets the runtime's error word, and ends the wave";
}

def PTX_NanosleepOp : PTX_Op<"nanosleep", "Sleeps for about a given time"> {
  let arguments = (ins In:$time);
  let forms = ["nanosleep@70.u32 time:u32"];
}

def PTX_NopOp
    : PTX_Op<"nop", "Talks to NVIDIA's profiler or scheduler", [Pure]> {
  let arguments = (ins);
  let forms = ["pmevent{.mask} #event:u32",
               "griddepcontrol@90.launch_dependents|wait",
               "setmaxnreg@90.inc|dec.sync.aligned.u32 #count:u32"];
  let emulation =
      "ignored: dependent kernels never overlap, and registers are fixed";
}

} // section
