//===- TextureEnums.td - Modifiers of textures ------------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

include "warpwave/Dialect/PTX/EnumBase.td"

// These enums are in the order of the device library's numbers.
def Geometry : PTX_Enum<"Geometry", "geometry",
  ["1d", "2d", "3d", "a1d", "a2d", "cube", "acube"]>;

def Component : PTX_Enum<"Component", "component", ["r", "g", "b", "a"]>;

def Boundary : PTX_Enum<"Boundary", "boundary mode", ["zero", "clamp", "trap"]>;

def Extent : PTX_Enum<"Extent", "query",
  ["width", "height", "depth", "num_mipmap_levels", "array_size"]>;

def SurfaceUpdate : PTX_Enum<"SurfaceUpdate", "operation",
  ["add", "min", "max", "and", "or"]>;
