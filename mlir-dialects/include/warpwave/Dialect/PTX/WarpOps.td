//===- WarpOps.td - Warp collectives -----------------------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

include "warpwave/Dialect/PTX/PTXBase.td"
include "warpwave/Dialect/PTX/WarpEnums.td"

class PTX_WarpOp<string mnemonic, string brief>
    : PTX_Op<mnemonic, brief, [Collective, RegistersOnly]> {
  let section = "parallel-synchronization-and-communication-instructions";
}

def PTX_ShflOp : PTX_WarpOp<"shfl", "Reads another lane's register"> {
  let arguments = (ins Mod<ShuffleMode>:$mode, In:$a, In:$b, In:$c,
                       OptIn:$membermask);
  let results = (outs Out:$d, Out:$p);
  defvar operands = ".mode.b32 d:b32|p:pred, a:b32, b:b32, c:b32";
  let forms = ["shfl.sync" # operands # ", membermask:b32", "shfl" # operands];
  let section = "data-movement-and-conversion-instructions-shfl-sync";
}

def PTX_VoteOp : PTX_WarpOp<"vote", "Combines the lanes' predicates"> {
  let arguments = (ins Mod<VoteMode>:$mode, In:$a, OptIn:$membermask);
  let results = (outs Out:$d);
  let forms =
      ["vote.sync.mode=all|any|uni.pred d:pred, !a:pred, membermask:b32",
               "vote.sync.mode=ballot.b32 d:b32, !a:pred, membermask:b32",
               "vote.mode=all|any|uni.pred d:pred, !a:pred",
               "vote.mode=ballot.b32 d:b32, !a:pred"];
}

def PTX_MatchAnyOp
    : PTX_WarpOp<"match_any", "Finds the lanes with this value"> {
  let arguments = (ins Mod<ScalarType>:$ty, In:$a, In:$membermask);
  let results = (outs Out:$d);
  let forms = ["match@70.any.sync.ty=b32|b64 d:b32, a, membermask:b32"];
  let emulation = "a loop over the distinct values";
}

def PTX_MatchAllOp : PTX_WarpOp<"match_all", "Tests whether all values agree"> {
  let arguments = (ins Mod<ScalarType>:$ty, In:$a, In:$membermask);
  let results = (outs Out:$d, Out:$p);
  let forms = ["match@70.all.sync.ty=b32|b64 d:b32|p:pred, a, membermask:b32"];
}

def PTX_ReduxOp : PTX_WarpOp<"redux", "Reduces over the lanes"> {
  let arguments = (ins Mod<Reduction>:$op, Mod<ScalarType>:$ty, In:$a,
                       In:$membermask);
  let results = (outs Out:$d);
  let forms = ["redux@80.sync.op=add|min|max.ty=u32|s32 d, a, membermask:b32",
               "redux@80.sync.op=and|or|xor.ty=b32 d, a, membermask:b32"];
  let emulation = "five DPP steps, or a loop if the lanes' masks differ";
}

def PTX_ActivemaskOp : PTX_WarpOp<"activemask", "Gives the active lanes"> {
  let arguments = (ins);
  let results = (outs Out:$d);
  let forms = ["activemask.b32 d:b32"];
}

def PTX_ElectOp : PTX_WarpOp<"elect", "Picks one lane"> {
  let arguments = (ins In:$membermask);
  let results = (outs Out:$d, Out:$p);
  let forms = ["elect@90.sync d:u32|p:pred, membermask:b32"];
}
