//===- AsyncOps.td - mbarrier and asynchronous copies ------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

include "warpwave/Dialect/PTX/AsyncEnums.td"
include "warpwave/Dialect/PTX/PTXBase.td"

let section =
    "parallel-synchronization-and-communication-instructions-mbarrier",
    emulation = "atomics on a word of shared memory" in {

defvar where = "{.cta|cluster@90}{.space=shared}.b64";

def PTX_MbarrierInitOp
    : PTX_Op<"mbarrier_init", "Sets up or retires an mbarrier"> {
  let arguments = (ins OptMod<StateSpace>:$space, In:$a, OptIn:$count);
  let forms = ["mbarrier@80.init{.space=shared}.b64 [a], count:u32",
               "mbarrier@80.inval{.space=shared}.b64 [a]"];
}

def PTX_MbarrierArriveOp : PTX_Op<"mbarrier_arrive", "Arrives at an mbarrier"> {
  let arguments = (ins Mod<Arrival>:$kind, OptMod<StateSpace>:$space, In:$a,
                       OptIn:$count);
  let results = (outs Out:$state);
  let forms = [
      "mbarrier@80.kind{.release|relaxed@90}" # where #
          " state:b64, [a], ?count:u32",
      "mbarrier@80.kind.noComplete{.release}" # where #
          " state:b64, [a], count:u32"];
}

def PTX_MbarrierTestOp
    : PTX_Op<"mbarrier_test", "Tests whether a phase is over"> {
  let arguments = (ins Flag:$parity, OptMod<StateSpace>:$space, In:$a,
      In:$phase);
  let results = (outs Out:$p);
  defvar test = "mbarrier@80.test_wait|try_wait@90{.acquire|relaxed@90}";
  let forms = [test # where # " p:pred, [a], phase:b64, ?time:u32",
               test # ".parity" # where # " p:pred, [a], phase:u32, ?time:u32"];
}

def PTX_MbarrierPendingOp
    : PTX_Op<"mbarrier_pending",
             "The arrivals that a state waits for", [Pure]> {
  let arguments = (ins In:$state);
  let results = (outs Out:$d);
  let forms = ["mbarrier@80.pending_count.b64 d:u32, state:b64"];
}

} // section

let section = "data-movement-and-conversion-instructions-cp-async",
    emulation = "each copy is done at once, through registers" in {

def PTX_CpAsyncOp : PTX_Op<"cp_async", "Copies from global to shared memory",
                           [AttrSizedOperandSegments]> {
  let arguments = (ins In:$to, In:$from, In:$size, OptIn:$ignore,
      OptIn:$length);
  defvar opcode = "cp@80.async.ca|cg.shared.global{.L2::64B|L2::128B|L2::256B}";
  defvar operands = " [to:shared], [from:global], #size:u32, ";
  defvar hinted = opcode # ".L2::cache_hint" # operands;
  let forms = [opcode # operands # "?ignore:pred",
               opcode # operands # "length:u32",
               hinted # "policy:b64",
               hinted # "?ignore:pred, policy:b64",
               hinted # "length:u32, policy:b64"];
}

def PTX_CpAsyncWaitOp : PTX_Op<"cp_async_wait", "Groups or waits for copies"> {
  let arguments = (ins);
  let forms = ["cp@80.async.commit_group|wait_all",
               "cp@80.async.wait_group #groups:u32"];
}

def PTX_CpAsyncArriveOp
    : PTX_Op<"cp_async_arrive",
             "Arrives at an mbarrier when the copies are done"> {
  let arguments = (ins Flag:$noinc, OptMod<StateSpace>:$space, In:$a);
  let forms = ["cp@80.async.mbarrier.arrive{.noinc}{.space=shared}.b64 [a]"];
}

} // section
