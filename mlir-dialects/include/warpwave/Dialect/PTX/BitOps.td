//===- BitOps.td - Logic, shifts and bit fields ------------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

include "warpwave/Dialect/PTX/BitEnums.td"
include "warpwave/Dialect/PTX/PTXBase.td"

let section = "logic-and-shift-instructions" in {

def PTX_LogicOp : PTX_Op<"logic", "Bitwise and, or and exclusive or", [Pure]> {
  let arguments = (ins Mod<BoolOp>:$op, Mod<ScalarType>:$ty, In:$a, In:$b);
  let results = (outs Out:$d);
  let forms = ["op=and|or|xor.ty=pred|b16|b32|b64 d, !a, !b"];
}

def PTX_BitsOp : PTX_Op<"bits", "Inverts, reverses or counts bits", [Pure]> {
  let arguments = (ins Mod<BitFunction>:$op, Mod<ScalarType>:$ty, In:$a);
  let results = (outs Out:$d);
  let forms = ["op=not.ty=pred|b16|b32|b64 d, !a",
               "op=cnot.ty=b16|b32|b64 d, a",
               "op=brev.ty=b32|b64 d, a",
               "op=popc|clz.ty=b32|b64 d:u32, a"];
}

def PTX_Lop3Op
    : PTX_Op<"lop3", "Applies a truth table to three words", [Pure]> {
  let arguments = (ins OptMod<BoolOp>:$op, In:$a, In:$b, In:$c, In:$table,
                       OptIn:$q);
  let results = (outs Out:$d, Out:$p);
  defvar sources = "a:b32, b:b32, c:b32, #table:u32";
  let forms = ["lop3.b32 d:b32, " # sources,
               "lop3.op@70=and|or.b32 d:b32|p:pred, " # sources # ", !q:pred"];
}

def PTX_ShiftOp : PTX_Op<"shift", "Shifts, by any count", [Pure]> {
  let arguments = (ins Mod<ShiftKind>:$op, Mod<ScalarType>:$ty, In:$a, In:$b);
  let results = (outs Out:$d);
  let forms = ["op=shl.ty=b16|b32|b64 d, a, b:u32",
               "op=shr.ty=b16|b32|b64|u16|u32|u64|s16|s32|s64 d, a, b:u32"];
}

def PTX_ShfOp : PTX_Op<"shf", "Funnel shift", [Pure]> {
  let arguments = (ins Mod<Direction>:$direction, Mod<Overshift>:$mode, In:$a,
                       In:$b, In:$c);
  let results = (outs Out:$d);
  let forms = ["shf.direction.mode.b32 d:b32, a:b32, b:b32, c:u32"];
}

} // section

let section = "integer-arithmetic-instructions" in {

def PTX_BfindOp
    : PTX_Op<"bfind", "Finds the highest bit that is not a sign bit",
                         [Pure]> {
  let arguments = (ins Flag:$shiftamt, Mod<ScalarType>:$ty, In:$a);
  let results = (outs Out:$d);
  let forms = ["bfind{.shiftamt}.ty=u32|u64|s32|s64 d:u32, a"];
}

def PTX_FnsOp : PTX_Op<"fns", "Finds the n-th set bit", [Pure]> {
  let arguments = (ins In:$mask, In:$base, In:$offset);
  let results = (outs Out:$d);
  let forms = ["fns.b32 d:b32, mask:b32, base:b32, offset:s32"];
  let emulation = "a binary search";
}

def PTX_BfeOp : PTX_Op<"bfe", "Extracts a bit field", [Pure]> {
  let arguments = (ins Mod<ScalarType>:$ty, In:$a, In:$position, In:$length);
  let results = (outs Out:$d);
  let forms = ["bfe.ty=u32|u64|s32|s64 d, a, position:u32, length:u32"];
}

def PTX_BfiOp : PTX_Op<"bfi", "Inserts a bit field", [Pure]> {
  let arguments = (ins Mod<ScalarType>:$ty, In:$a, In:$b, In:$position,
                       In:$length);
  let results = (outs Out:$d);
  let forms = ["bfi.ty=b32|b64 d, a, b, position:u32, length:u32"];
}

def PTX_SzextOp : PTX_Op<"szext", "Extends the low bits", [Pure]> {
  let arguments = (ins Mod<Overshift>:$mode, Mod<ScalarType>:$ty, In:$a,
                       In:$length);
  let results = (outs Out:$d);
  let forms = ["szext@70.mode.ty=u32|s32 d, a, length:u32"];
}

def PTX_BmskOp : PTX_Op<"bmsk", "Makes a mask of adjacent bits", [Pure]> {
  let arguments = (ins Mod<Overshift>:$mode, In:$position, In:$length);
  let results = (outs Out:$d);
  let forms = ["bmsk@70.mode.b32 d:b32, position:u32, length:u32"];
}

} // section

def PTX_PrmtOp : PTX_Op<"prmt", "Picks four bytes out of two words", [Pure]> {
  let arguments = (ins OptMod<PermuteMode>:$mode, In:$a, In:$b, In:$c);
  let results = (outs Out:$d);
  let forms = ["prmt.b32{.mode} d:b32, a:b32, b:b32, c:b32"];
  let section = "data-movement-and-conversion-instructions-prmt";
}
