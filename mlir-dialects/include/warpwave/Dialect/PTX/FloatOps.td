//===- FloatOps.td - Floating-point arithmetic -------------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

include "warpwave/Dialect/PTX/FloatEnums.td"
include "warpwave/Dialect/PTX/PTXBase.td"

let section = "floating-point-instructions", results = (outs Out:$d) in {

defvar rounding = ".rnd=rn|rz|rm|rp";

def PTX_FArithOp : PTX_Op<"farith", "Computes with one rounding", [Pure]> {
  let arguments = (ins Mod<Arithmetic>:$op, OptMod<Rounding>:$rnd, Flag:$ftz,
                       Flag:$sat, Mod<ScalarType>:$ty, In:$a, In:$b);
  let forms = [
    "op=add|sub|mul{" # rounding # "}{.ftz}{.sat}.ty=f32 d, a, b",
    "op=add|sub|mul{" # rounding # "}.ty=f64 d, a, b",
    "op=add|sub|mul{.rnd=rn}{.ftz}{.sat}.ty@53=f16|f16x2 d, a, b",
    "op=add|sub|mul{.rnd=rn}.ty@90=bf16|bf16x2 d, a, b",
    "op=div" # rounding # "{.ftz}.ty=f32 d, a, b",
    "op=div" # rounding # ".ty=f64 d, a, b"];
  let details = "Without a rounding mode, it may be fused with a neighbour.";
}

def PTX_FmaOp : PTX_Op<"fma", "Multiplies and adds with one rounding", [Pure]> {
  let arguments = (ins Mod<Rounding>:$rnd, Flag:$ftz, Flag:$sat, Flag:$relu,
                       Mod<ScalarType>:$ty, In:$a, In:$b, In:$c);
  let forms = [
    "fma|mad" # rounding # "{.ftz}{.sat}.ty=f32 d, a, b, c",
    "fma|mad" # rounding # ".ty=f64 d, a, b, c",
    "fma.rnd=rn{.ftz}{.sat}.ty@53=f16|f16x2 d, a, b, c",
    "fma.rnd=rn{.ftz}.relu@80.ty=f16|f16x2 d, a, b, c",
    "fma.rnd=rn{.relu}.ty@80=bf16|bf16x2 d, a, b, c"];
}

def PTX_FUnaryOp : PTX_Op<"funary", "Rounds a reciprocal or a root", [Pure]> {
  let arguments = (ins Mod<Arithmetic>:$op, Mod<Rounding>:$rnd, Flag:$ftz,
                       Mod<ScalarType>:$ty, In:$a);
  let forms = ["op=rcp" # rounding # "{.ftz}.ty=f32|f64 d, a",
               "op=sqrt" # rounding # "{.ftz}.ty=f32 d, a",
               "op=sqrt" # rounding # ".ty=f64 d, a"];
  let details = "As on NVIDIA's GPUs, `.ftz` has no effect on `.f64`.";
}

def PTX_FSignOp : PTX_Op<"fsign", "Clears or flips a sign", [Pure]> {
  let arguments = (ins Mod<SignChange>:$op, Flag:$ftz, Mod<ScalarType>:$ty,
                       In:$a);
  let forms = ["op=abs|neg{.ftz}.ty=f16@53|f16x2@53|f32 d, a",
               "op=abs|neg.ty=bf16@80|bf16x2@80|f64 d, a"];
}

def PTX_CopySignOp : PTX_Op<"copysign", "Gives `b` the sign of `a`", [Pure]> {
  let arguments = (ins Mod<ScalarType>:$ty, In:$a, In:$b);
  let forms = ["copysign.ty=f32|f64 d, a, b"];
}

def PTX_FMinMaxOp : PTX_Op<"fminmax", "Picks one of two floats", [Pure]> {
  let arguments = (ins Mod<FloatExtremum>:$op, Flag:$ftz, Flag:$NaN,
                       Flag:$xorsign, Mod<ScalarType>:$ty, In:$a, In:$b);
  let forms = [
    "op=min|max{.ftz}{.NaN@80}.ty=f16@80|f16x2@80|f32 d, a, b",
    "op=min|max{.ftz}{.NaN}.xorsign@86.abs.ty=f16|f16x2|f32 d, a, b",
    "op=min|max{.NaN}.ty@80=bf16|bf16x2 d, a, b",
    "op=min|max{.NaN}.xorsign@86.abs.ty=bf16|bf16x2 d, a, b",
    "op=min|max.ty=f64 d, a, b"];
  let details = "NaN loses to a number unless `.NaN` is given. -0 is below +0.";
}

def PTX_ApproxOp : PTX_Op<"approx", "Approximates a function", [Pure]> {
  let arguments = (ins Mod<Approximation>:$op, Flag:$ftz, Mod<ScalarType>:$ty,
                       In:$a);
  let forms = [
    "op=rcp|sqrt|rsqrt|sin|cos|lg2|ex2.approx{.ftz}.ty=f32 d, a",
    "op=rcp.approx.ftz.ty=f64 d, a",
    "op=rsqrt.approx{.ftz}.ty=f64 d, a",
    "op=ex2.approx.ty@75=f16|f16x2 d, a",
    "op=ex2.approx.ftz.ty@90=bf16|bf16x2 d, a",
    "op=tanh@75.approx.ty=f16|f16x2|bf16@90|bf16x2@90|f32 d, a"];
}

def PTX_ApproxDivOp : PTX_Op<"approx_div", "Divides to within 2 ulp", [Pure]> {
  let arguments = (ins Mod<DivisorRange>:$range, Flag:$ftz, In:$a, In:$b);
  let forms = ["div.range{.ftz}.f32 d:f32, a:f32, b:f32"];
  let details = "Only `.full` handles divisors above 2^126.";
}

} // section
