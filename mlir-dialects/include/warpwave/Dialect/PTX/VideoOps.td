//===- VideoOps.td - Video instructions --------------------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

include "warpwave/Dialect/PTX/PTXBase.td"
include "warpwave/Dialect/PTX/VideoEnums.td"

def Part : Selector<"^(b[0-3]|h[01])$">;

let section = "video-instructions" in {

defvar sources = ".atype=u32|s32.btype=u32|s32";
defvar types = ".dtype=u32|s32" # sources;
defvar comparison = ".cmp=eq|ne|lt|le|gt|ge";
defvar selected = "a.asel:b32, b.bsel:b32";

def PTX_VideoOp : PTX_Op<"video", "Arithmetic on parts of words", [Pure]> {
  let arguments = (ins Mod<VideoOperation>:$op, OptMod<ScalarType>:$dtype,
                       Mod<ScalarType>:$atype, Mod<ScalarType>:$btype,
                       OptMod<Comparison>:$cmp, Flag:$sat,
                       OptMod<Overshift>:$mode, OptMod<SecondOperation>:$second,
                       Part:$dsel, Part:$asel, Part:$bsel, In:$a, In:$b,
                       OptIn:$c);
  let results = (outs Out:$d);
  let forms = !listflatten(!foreach(opcode,
      ["op=vadd|vsub|vabsdiff|vmin|vmax" # types # "{.sat}",
       "op=vshl|vshr.dtype=u32|s32.atype=u32|s32.btype=u32{.sat}.mode",
       "op=vset" # sources # comparison],
      [opcode # " d:b32, " # selected,
       opcode # ".second d:b32, " # selected # ", c:b32",
       opcode # " d.dsel:b32, " # selected # ", c:b32"]));
  let emulation = "64-bit arithmetic, which LLVM narrows";
  let details =
      "Where NVIDIA's GPUs depart from the manual, this follows them.";
}

def PTX_VmadOp : PTX_Op<"vmad", "Multiplies parts of words, and adds", [Pure]> {
  let arguments = (ins Mod<ScalarType>:$dtype, Mod<ScalarType>:$atype,
                       Mod<ScalarType>:$btype, Flag:$po, Flag:$sat,
                       OptMod<VideoScale>:$scale, Part:$asel, Part:$bsel,
                       Flag:$neg_a, Flag:$neg_b, Flag:$neg_c, In:$a, In:$b,
                       In:$c);
  let results = (outs Out:$d);
  let forms = [
      "vmad" # types # "{.sat}{.scale} d:b32, -a.asel:b32, -b.bsel:b32, -c:b32",
      "vmad" # types # ".po{.sat}{.scale} d:b32, " # selected # ", c:b32"];
  let emulation = "64-bit arithmetic, which LLVM narrows";
  let details =
      "Where NVIDIA's GPUs depart from the manual, this follows them.";
}

def PTX_SimdOp
    : PTX_Op<"simd", "Arithmetic on two halves or four bytes", [Pure]> {
  let arguments = (ins Mod<SimdOperation>:$op, OptMod<ScalarType>:$dtype,
                       Mod<ScalarType>:$atype, Mod<ScalarType>:$btype,
                       OptMod<Comparison>:$cmp, Flag:$sat, Flag:$add,
                       Selector<"^(h(0|1|10)|b(3?2?1?0|3?2?1|3?2|3))$">:$mask,
                       Selector<"^(h[0-3]{2}|b[0-7]{4})$">:$asel,
                       Selector<"^(h[0-3]{2}|b[0-7]{4})$">:$bsel,
                       In:$a, In:$b, In:$c);
  let results = (outs Out:$d);
  defvar arithmetic = "op=vadd2|vsub2|vavrg2|vabsdiff2|vmin2|vmax2|"
                      "vadd4|vsub4|vavrg4|vabsdiff4|vmin4|vmax4" # types;
  let forms = !foreach(opcode,
      [arithmetic # "{.sat}", arithmetic # ".add",
       "op=vset2|vset4" # sources # comparison # "{.add}"],
      opcode # " d.mask:b32, " # selected # ", c:b32");
  let emulation =
      "packed 16-bit arithmetic, or v_sad and v_lerp where they fit";
}

} // section
