//===- FloatEnums.td - Floating-point modifiers ------------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

include "warpwave/Dialect/PTX/EnumBase.td"

def Arithmetic : PTX_Enum<"Arithmetic", "operation on floats",
  ["add", "sub", "mul", "fma", "div", "rcp", "sqrt"]>;

def Approximation : PTX_Enum<"Approximation", "approximated function",
  ["rcp", "sqrt", "rsqrt", "sin", "cos", "lg2", "ex2", "tanh"]>;

def DivisorRange : PTX_Enum<"DivisorRange", "range of the divisor",
  ["approx", "full"]>;

def SignChange : PTX_Enum<"SignChange", "change of sign", ["abs", "neg"]>;

def FloatExtremum : PTX_Enum<"FloatExtremum", "choice", ["min", "max"]>;
