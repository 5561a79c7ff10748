//===- MatrixEnums.td - Modifiers of matrix instructions ---*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

include "warpwave/Dialect/PTX/EnumBase.td"

def MatrixShape : PTX_Enum<"MatrixShape", "shape of a product", [
  "m8n8k4", "m8n8k16", "m8n8k32", "m8n8k128",
  "m16n8k4", "m16n8k8", "m16n8k16", "m16n8k32", "m16n8k64", "m16n8k128",
  "m16n8k256", "m16n16k8", "m16n16k16", "m8n32k16", "m32n8k16"]>;

def MatrixOrder : PTX_Enum<"MatrixOrder", "order of elements", ["row", "col"]>;

def MatrixRole : PTX_Enum<"MatrixRole", "operand of a product",
  ["a", "b", "c"]>;

def MatrixCount : PTX_Enum<"MatrixCount", "number of 8x8 matrices",
  ["x1", "x2", "x4"]>;
