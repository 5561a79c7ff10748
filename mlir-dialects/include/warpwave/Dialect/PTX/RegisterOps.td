//===- RegisterOps.td - Moves and special registers --------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

include "warpwave/Dialect/PTX/PTXBase.td"
include "warpwave/Dialect/PTX/RegisterEnums.td"

def PTX_MovOp : PTX_Op<"mov", "Copies, packs or unpacks registers", [Pure]> {
  let arguments = (ins OptMod<VectorSize>:$vec, Mod<ScalarType>:$ty, In:$a);
  let results = (outs Out:$d);
  defvar packs = [["b16", "b8*2"], ["b32", "b16*2"], ["b32", "b8*4"],
                  ["b64", "b32*2"], ["b64", "b16*4"], ["b128@70", "b64*2"],
                  ["b128@70", "b32*4"]];
  let forms = !listconcat(
      ["mov.ty=pred d, !a",
       "mov{.vec=v2|v4}.ty=b16|b32|b64|b128@70|u16|u32|u64|s16|s32|s64|f32|f64"
       " {d:ty*vec}, {a:ty*vec}"],
      !foreach(pack, packs, "mov.ty=" # pack[0] # " d, {a:" # pack[1] # "}"),
      !foreach(pack, packs, "mov.ty=" # pack[0] # " {d:" # pack[1] # "}, a"));
  let section = "data-movement-and-conversion-instructions-mov";
}

def PTX_SregOp : PTX_Op<"sreg", "Reads a special register"> {
  let arguments = (ins Mod<SpecialRegister>:$reg);
  let results = (outs Out:$d);
  let forms = ["%.reg=" # !interleave(narrowRegisters, "|") # " d:u32",
               "%.reg=" # !interleave(wideRegisters, "|") # " d:u64"];
  let details = "The parser makes this op for an operand such as `%tid.x`. "
                "Performance counters and `%envreg` read as zero.";
  let section = "special-registers";
}
