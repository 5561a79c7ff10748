//===- IntegerOps.td - Integer arithmetic ------------------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

include "warpwave/Dialect/PTX/IntegerEnums.td"
include "warpwave/Dialect/PTX/PTXBase.td"

let section = "integer-arithmetic-instructions" in {

defvar integers = ".ty=u16|u32|u64|s16|s32|s64";
defvar widenable = ".ty=u16|u32|s16|s32";

def PTX_IntOp : PTX_Op<"int", "Arithmetic on two integers", [Pure]> {
  let arguments = (ins Mod<IntegerOperation>:$op, Flag:$sat, Flag:$relu,
                       Mod<ScalarType>:$ty, In:$a, In:$b);
  let results = (outs Out:$d);
  let forms = ["op=add|sub|min|max|div|rem" # integers # " d, a, b",
               "op=add|sub.sat.ty=s32 d, a, b",
               "op@90=add|min|max.ty=u16x2|s16x2 d, a, b",
               "op@90=min|max.relu.ty=s16x2|s32 d, a, b"];
  let details = "Division by zero gives all ones.";
}

def PTX_SignOp : PTX_Op<"sign", "Absolute value or negation", [Pure]> {
  let arguments = (ins Mod<IntegerOperation>:$op, Mod<ScalarType>:$ty, In:$a);
  let results = (outs Out:$d);
  let forms = ["op=abs|neg.ty=s16|s32|s64 d, a"];
}

def PTX_MadOp : PTX_Op<"mad", "Multiplies, and may add", [Pure]> {
  let arguments = (ins Mod<ProductPart>:$part, Flag:$sat, Mod<ScalarType>:$ty,
                       In:$a, In:$b, OptIn:$c);
  let results = (outs Out:$d);
  let forms = ["mul.part=lo|hi" # integers # " d, a, b",
               "mul.part=wide" # widenable # " d:wide, a, b",
               "mad.part=lo|hi" # integers # " d, a, b, c",
               "mad.part=wide" # widenable # " d:wide, a, b, c:wide",
               "mad.part=hi.sat.ty=s32 d, a, b, c"];
}

def PTX_Mad24Op : PTX_Op<"mad24", "Multiplies 24-bit integers, and may add",
                         [Pure]> {
  let arguments = (ins Mod<ProductPart>:$part, Flag:$sat, Mod<ScalarType>:$ty,
                       In:$a, In:$b, OptIn:$c);
  let results = (outs Out:$d);
  let forms = ["mul24.part=lo|hi.ty=u32|s32 d, a, b",
               "mad24.part=lo|hi.ty=u32|s32 d, a, b, c",
               "mad24.part=hi.sat.ty=s32 d, a, b, c"];
}

def PTX_SadOp : PTX_Op<"sad", "Adds an absolute difference", [Pure]> {
  let arguments = (ins Mod<ScalarType>:$ty, In:$a, In:$b, In:$c);
  let results = (outs Out:$d);
  let forms = ["sad" # integers # " d, a, b, c"];
}

def PTX_DotOp
    : PTX_Op<"dot", "Adds a dot product of bytes, or halves and bytes",
                       [Pure]> {
  let arguments = (ins OptMod<ProductPart>:$part, Mod<ScalarType>:$atype,
                       Mod<ScalarType>:$btype, In:$a, In:$b, In:$c);
  let results = (outs Out:$d);
  defvar rest = ".atype=u32|s32.btype=u32|s32 d:b32, a:b32, b:b32, c:b32";
  let forms = ["dp4a@61" # rest, "dp2a@61.part=lo|hi" # rest];
}

} // section

let section = "extended-precision-arithmetic-instructions" in {

defvar words = ".ty=u32|s32|u64|s64";

def PTX_AddCarryOp
    : PTX_Op<"add_carry", "Adds with a carry in or out", [Pure]> {
  let arguments = (ins Flag:$cc, Mod<ScalarType>:$ty, In:$a, In:$b, OptIn:$in);
  let results = (outs Out:$d, Out:$out);
  let forms = ["add.cc" # words # " d, a, b, out:carry",
               "addc" # words # " d, a, b, in:carry",
               "addc.cc" # words # " d, a, b, in:carry, out:carry"];
}

def PTX_SubCarryOp : PTX_Op<"sub_carry", "Subtracts with a borrow in or out",
                            [Pure]> {
  let arguments = (ins Flag:$cc, Mod<ScalarType>:$ty, In:$a, In:$b, OptIn:$in);
  let results = (outs Out:$d, Out:$out);
  let forms = ["sub.cc" # words # " d, a, b, out:carry",
               "subc" # words # " d, a, b, in:carry",
               "subc.cc" # words # " d, a, b, in:carry, out:carry"];
  let details =
      "As on NVIDIA's chips, the flag is clear when there is a borrow.";
}

def PTX_MadCarryOp : PTX_Op<"mad_carry", "Multiplies and adds with a carry",
                            [Pure]> {
  let arguments = (ins Mod<ProductPart>:$part, Flag:$cc, Mod<ScalarType>:$ty,
                       In:$a, In:$b, In:$c, OptIn:$in);
  let results = (outs Out:$d, Out:$out);
  let forms = ["mad.part=lo|hi.cc" # words # " d, a, b, c, out:carry",
               "madc.part=lo|hi" # words # " d, a, b, c, in:carry",
               "madc.part=lo|hi.cc" # words #
                   " d, a, b, c, in:carry, out:carry"];
}

} // section
