//===- VideoEnums.td - Modifiers of video instructions -----*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

include "warpwave/Dialect/PTX/EnumBase.td"

def VideoOperation : PTX_Enum<"VideoOperation", "operation",
  ["vadd", "vsub", "vabsdiff", "vmin", "vmax", "vset", "vshl", "vshr"]>;

// The lowering counts on both halves being in the order of VideoOperation.
def SimdOperation : PTX_Enum<"SimdOperation", "operation", [
  "vadd2", "vsub2", "vabsdiff2", "vmin2", "vmax2", "vset2", "vavrg2",
  "vadd4", "vsub4", "vabsdiff4", "vmin4", "vmax4", "vset4", "vavrg4"]>;

def SecondOperation : PTX_Enum<"SecondOperation", "second operation",
  ["add", "min", "max"]>;

def VideoScale : PTX_Enum<"VideoScale", "scale", ["shr7", "shr15"]>;
