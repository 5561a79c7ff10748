//===- CompareOps.td - Comparison and selection ------------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

include "warpwave/Dialect/PTX/CompareEnums.td"
include "warpwave/Dialect/PTX/PTXBase.td"

// Each opcode alone, and combined with a predicate.
class Combinable<list<string> opcodes, string operands> {
  list<string> forms = !listflatten(!foreach(opcode, opcodes, [
      opcode # " " # operands, opcode # ".op " # operands # ", !c:pred"]));
}

let section = "comparison-and-selection-instructions" in {

defvar onBits = ".cmp=eq|ne";
defvar onSigned = onBits # "|lt|le|gt|ge";
defvar onUnsigned = onSigned # "|lo|ls|hi|hs";
defvar onFloats = onSigned # "|equ|neu|ltu|leu|gtu|geu|num|nan";
defvar selectable = ".ty=b16|b32|b64|u16|u32|u64|s16|s32|s64|f32|f64";

def PTX_SetpOp : PTX_Op<"setp", "Compares, and gives predicates", [Pure]> {
  let arguments = (ins Mod<Comparison>:$cmp, OptMod<BoolOp>:$op, Flag:$ftz,
                       Mod<ScalarType>:$ty, In:$a, In:$b, OptIn:$c);
  let results = (outs Out:$p, Out:$q);
  let forms = Combinable<[
      "setp" # onBits # ".ty=b16|b32|b64",
      "setp" # onSigned # ".ty=s16|s32|s64",
      "setp" # onUnsigned # ".ty=u16|u32|u64",
      "setp" # onFloats # "{.ftz}.ty=f16@53|f16x2@53|f32",
      "setp" # onFloats # ".ty=bf16@90|bf16x2@90|f64"],
      "p:pred|q:pred, a, b">.forms;
  let details =
      "`q` is the opposite of `p`, or the result for the upper halves.";
}

def PTX_SetOp : PTX_Op<"set", "Compares, and gives ones or 1.0", [Pure]> {
  let arguments = (ins Mod<Comparison>:$cmp, OptMod<BoolOp>:$op, Flag:$ftz,
                       Mod<ScalarType>:$dtype, Mod<ScalarType>:$ty, In:$a,
                       In:$b, OptIn:$c);
  let results = (outs Out:$d);
  defvar to = ".dtype=u32|s32|f32|f16@53|bf16@90";
  let forms = Combinable<[
      "set" # onBits # to # ".ty=b16|b32|b64",
      "set" # onSigned # to # ".ty=s16|s32|s64",
      "set" # onUnsigned # to # ".ty=u16|u32|u64",
      "set" # onFloats # "{.ftz}" # to # ".ty=f32|f64",
      "set" # onFloats # "{.ftz}.dtype=u16|s16|u32|s32|f16|bf16@90.ty=f16@53",
      "set" # onFloats # "{.ftz}.dtype=u32|s32|f16x2.ty=f16x2@53",
      "set" # onFloats # ".dtype=u16|s16|u32|s32|bf16.ty=bf16@90",
      "set" # onFloats # ".dtype=u32|s32|bf16x2.ty=bf16x2@90"],
      "d:dtype, a, b">.forms;
}

def PTX_SelpOp : PTX_Op<"selp", "Selects by a predicate", [Pure]> {
  let arguments = (ins Mod<ScalarType>:$ty, In:$a, In:$b, In:$c);
  let results = (outs Out:$d);
  let forms = ["selp" # selectable # " d, a, b, !c:pred"];
}

def PTX_SlctOp : PTX_Op<"slct", "Selects by a sign", [Pure]> {
  let arguments = (ins Flag:$ftz, Mod<ScalarType>:$ty, Mod<ScalarType>:$ctype,
                       In:$a, In:$b, In:$c);
  let results = (outs Out:$d);
  let forms = ["slct" # selectable # ".ctype=s32 d, a, b, c:ctype",
               "slct{.ftz}" # selectable # ".ctype=f32 d, a, b, c:ctype"];
}

} // section

def PTX_TestpOp : PTX_Op<"testp", "Classifies a float", [Pure]> {
  let arguments = (ins Mod<FloatClass>:$test, Mod<ScalarType>:$ty, In:$a);
  let results = (outs Out:$p);
  let forms = ["testp.test.ty=f32|f64 p:pred, a"];
  let section = "floating-point-instructions-testp";
}
