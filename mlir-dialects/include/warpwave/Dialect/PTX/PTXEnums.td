//===- PTXEnums.td - Modifiers of several families ---------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef PTX_ENUMS_TD
#define PTX_ENUMS_TD

include "warpwave/Dialect/PTX/EnumBase.td"

def ScalarType : PTX_Enum<"ScalarType", "type", [
  "pred", "b1", "b8", "b16", "b32", "b64", "b128",
  "u2", "u4", "u8", "u16", "u32", "u64", "u16x2",
  "s2", "s4", "s8", "s16", "s32", "s64", "s16x2",
  "f16", "f16x2", "bf16", "bf16x2", "tf32", "f32", "f64",
  "e4m3", "e5m2", "e4m3x2", "e5m2x2"]>;

def StateSpace : PTX_Enum<"StateSpace", "state space",
  ["global", "shared", "local", "const", "param"]>;

def VectorSize : PTX_Enum<"VectorSize", "vector size", ["v2", "v4", "v8"]>;

def Rounding : PTX_Enum<"Rounding", "rounding mode",
  ["rn", "rz", "rm", "rp", "rna", "rni", "rzi", "rmi", "rpi"]>;

def Comparison : PTX_Enum<"Comparison", "comparison", [
  "eq", "ne", "lt", "le", "gt", "ge", "lo", "ls", "hi", "hs",
  "equ", "neu", "ltu", "leu", "gtu", "geu", "num", "nan"]>;

def BoolOp : PTX_Enum<"BoolOp", "logical operation", ["and", "or", "xor"]>;

def Overshift : PTX_Enum<"Overshift", "treatment of counts past 31",
  ["clamp", "wrap"]>;

def Semantics : PTX_Enum<"Semantics", "memory ordering",
  ["weak", "volatile", "relaxed", "acquire", "release", "acq_rel", "sc"]>;

def Scope : PTX_Enum<"Scope", "scope", ["cta", "cluster", "gpu", "gl", "sys"]>;

#endif // PTX_ENUMS_TD
