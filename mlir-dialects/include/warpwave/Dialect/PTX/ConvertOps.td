//===- ConvertOps.td - Conversions -------------------------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

include "warpwave/Dialect/PTX/PTXBase.td"

class PTX_ConversionOp<string name, string brief, list<string> modifiers,
                       string operands = "d+, a:from+">
    : PTX_Op<name, brief, [Pure]> {
  let forms = !foreach(m, modifiers, "cvt" # m # " " # operands);
}

let section = "data-movement-and-conversion-instructions-cvt",
    results = (outs Out:$d) in {

defvar integers = "u8|s8|u16|s16|u32|s32|u64|s64";
defvar toFloat = ".rnd=rn|rz|rm|rp";
defvar toIntegral = ".rnd=rni|rzi|rmi|rpi";

def PTX_CvtIntOp : PTX_ConversionOp<"cvt_int", "Converts between integers", [
    ".ty=" # integers # ".from=" # integers,
    // `.sat` is legal only where the source has values that the result lacks.
    ".sat.ty=u8.from=s8|u16|s16|u32|s32|u64|s64",
    ".sat.ty=s8.from=u8|u16|s16|u32|s32|u64|s64",
    ".sat.ty=u16.from=s8|s16|u32|s32|u64|s64",
    ".sat.ty=s16.from=u16|u32|s32|u64|s64",
    ".sat.ty=u32.from=s8|s16|s32|u64|s64",
    ".sat.ty=s32.from=u32|u64|s64",
    ".sat.ty=u64.from=s8|s16|s32|s64",
    ".sat.ty=s64.from=u64"]> {
  let arguments = (ins Flag:$sat, Mod<ScalarType>:$ty, Mod<ScalarType>:$from,
                       In:$a);
}

defvar roundedArguments = (ins Mod<Rounding>:$rnd, Flag:$ftz, Flag:$sat,
                               Mod<ScalarType>:$ty, Mod<ScalarType>:$from,
                               In:$a);

def PTX_CvtToIntOp
    : PTX_ConversionOp<"cvt_to_int", "Rounds a float to an integer", [
    toIntegral # "{.ftz}{.sat}.ty=" # integers # ".from=f32",
    toIntegral # "{.sat}.ty=" # integers # ".from=f16|f64",
    toIntegral # ".ty=" # integers # ".from=bf16@90"]> {
  let arguments = roundedArguments;
  let details = "It always saturates. NaN gives 0, or the top bit alone if "
                "either type has 64 bits.";
}

def PTX_CvtFromIntOp
    : PTX_ConversionOp<"cvt_from_int", "Rounds an integer to a float", [
    toFloat # "{.ftz}{.sat}.ty=f32.from=" # integers,
    toFloat # "{.sat}.ty=f16|f64.from=" # integers,
    toFloat # ".ty=bf16@90.from=" # integers]> {
  let arguments = roundedArguments;
}

def PTX_CvtFloatOp : PTX_ConversionOp<"cvt_float", "Converts between floats", [
    // To the same type, perhaps rounding to an integral value
    "{" # toIntegral # "}{.sat}.ty=f16.from=f16",
    "{" # toIntegral # "}{.ftz}{.sat}.ty=f32.from=f32",
    "{" # toIntegral # "}{.sat}.ty=f64.from=f64",
    "{" # toIntegral # "}.ty=bf16@90.from=bf16",
    // To a wider type
    "{.ftz}{.sat}.ty=f32.from=f16",
    "{.sat}.ty=f64.from=f16",
    "{.ftz}{.sat}.ty=f64.from=f32",
    "{" # toFloat # "}{.ftz@90}.ty=f32.from=bf16@80",
    "{" # toFloat # "}.ty=f64.from=bf16@90",
    // With loss
    toFloat # "{.ftz}{.sat}.ty=f32.from=f64",
    toFloat # "{.sat}.ty=f16.from=f64",
    toFloat # "{.ftz}{.sat}.ty=f16.from=f32",
    toFloat # "{.ftz}.ty=bf16@80.from=f32",
    toFloat # ".ty=bf16@90.from=f64",
    ".rnd=rn|rz{.relu@80}{.satfinite}.ty=f16|bf16@80.from=f32",
    "{" # toFloat # "}.ty=bf16@90.from=f16",
    "{" # toFloat # "}.ty=f16.from=bf16@90"]> {
  let arguments = (ins OptMod<Rounding>:$rnd, Flag:$ftz, Flag:$sat, Flag:$relu,
                       Flag:$satfinite, Mod<ScalarType>:$ty,
                       Mod<ScalarType>:$from, In:$a);
  let details = "As on NVIDIA's GPUs, `.ftz` has no effect on the way to `.f16`.";
}

def PTX_CvtPairOp
    : PTX_ConversionOp<"cvt_pair", "Rounds two floats and packs them", [
    ".rnd=rn|rz{.relu}{.satfinite}.ty@80=f16x2|bf16x2.f32",
    ".rnd=rn.satfinite{.relu}.ty@89=e4m3x2|e5m2x2.f32"], "d+, a:f32, b:f32"> {
  let arguments = (ins Mod<Rounding>:$rnd, Flag:$relu, Flag:$satfinite,
                       Mod<ScalarType>:$ty, In:$a, In:$b);
  let details = "`a` goes to the upper half.";
}

def PTX_CvtFp8Op
    : PTX_ConversionOp<"cvt_fp8", "Converts between pairs of f16 and fp8", [
    ".rn.satfinite{.relu}.ty@89=e4m3x2|e5m2x2.from=f16x2",
    ".rn{.relu}.ty=f16x2.from@89=e4m3x2|e5m2x2"]> {
  let arguments = (ins Flag:$relu, Mod<ScalarType>:$ty, Mod<ScalarType>:$from,
                       In:$a);
  let emulation = "with integer arithmetic, except on gfx12 and gfx950";
}

def PTX_CvtTf32Op : PTX_ConversionOp<"cvt_tf32", "Rounds a float to tf32", [
    ".rnd=rna@80{.satfinite}.tf32.f32",
    ".rnd@90=rn|rz{.relu}.tf32.f32"], "d:tf32, a:f32"> {
  let arguments = (ins Mod<Rounding>:$rnd, Flag:$relu, Flag:$satfinite, In:$a);
}

def PTX_CvtPackOp
    : PTX_Op<"cvt_pack", "Clamps two integers and packs them", [Pure]> {
  let arguments = (ins Mod<ScalarType>:$ty, In:$a, In:$b, OptIn:$c);
  defvar operands = " d:b32, a:s32, b:s32";
  let forms = [
    "cvt.pack@72.sat.ty=u16|s16.s32" # operands,
    "cvt.pack@72.sat.ty=u2@75|s2@75|u4@75|s4@75|u8|s8.s32.b32" # operands #
        ", c:b32"];
  let details = "From the low bits up, the result holds `b`, `a` and `c`.";
}

} // section
