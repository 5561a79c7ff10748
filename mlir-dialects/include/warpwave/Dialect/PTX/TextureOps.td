//===- TextureOps.td - Textures and surfaces ---------------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

include "warpwave/Dialect/PTX/PTXBase.td"
include "warpwave/Dialect/PTX/TextureEnums.td"

// Geometries, with the lengths of their coordinates and of their gradients.
class Shapes {
  list<list<string>> flat = [["1d", "1", "1"], ["2d", "2", "2"], ["3d", "4",
      "4"],
                             ["a1d", "2", "1"], ["a2d", "4", "2"]];
  list<list<string>> all = flat # [["cube|acube", "4", "4"]];
}

let emulation = "a function of the device library" in {

let section = "texture-instructions" in {

def PTX_TexOp : PTX_Op<"tex", "Reads a texture", [AttrSizedOperandSegments]> {
  let arguments = (ins Flag:$level, Flag:$grad, Mod<Geometry>:$geometry,
                       Mod<ScalarType>:$dtype, Mod<ScalarType>:$ctype,
                       In:$texture, In:$at, OptIn:$lod, OptIn:$dx, OptIn:$dy,
                       OptIn:$offset);
  let results = (outs Out:$d, Out:$p);
  let forms = !listflatten(!foreach(shape, Shapes<>.all, !foreach(mode,
      [["{.base}", "s32|f32", ""], [".level", "f32", ", lod:f32"],
       [".grad", "f32", ", {dx:f32*" # shape[2] # "}, {dy:f32*" # shape[2] #
           "}"]],
      "tex" # mode[0] # ".geometry=" # shape[0] # ".v4.dtype=u32|s32|f16|f32" #
      ".ctype=" # mode[1] # " {d:dtype*4}|p:pred, [texture:b64, {at:b32*" #
      shape[1] # "}]" # mode[2] # ", ?{offset:s32*" # shape[2] # "}")));
  let details = "The texture is an object. Every texel is resident.";
}

def PTX_Tld4Op : PTX_Op<"tld4", "Gathers one component of four texels"> {
  let arguments = (ins Mod<Component>:$component, Mod<Geometry>:$geometry,
                       Mod<ScalarType>:$dtype, In:$texture, In:$at,
                       OptIn:$offset);
  let results = (outs Out:$d, Out:$p);
  let forms = !foreach(shape, [["2d", "2"], ["a2d|cube|acube", "4"]],
      "tld4.component.geometry=" # shape[0] # ".v4.dtype=u32|s32|f32.f32 " #
      "{d:dtype*4}|p:pred, [texture:b64, {at:b32*" # shape[1] #
      "}], ?{offset:s32*2}");
}

def PTX_TxqOp : PTX_Op<"txq", "Gives a size of a texture or surface"> {
  let arguments = (ins Mod<Extent>:$extent, In:$object, OptIn:$lod);
  let results = (outs Out:$d);
  let forms = [
      "txq.extent.b32 d:b32, [object:b64]",
      "txq.level.extent=width|height|depth.b32 d:b32, [object:b64], lod:s32",
      "suq.extent=width|height|depth|array_size.b32 d:b32, [object:b64]"];
}

} // section

let section = "surface-instructions" in {

defvar data = "{.vec=v2|v4}.ty=b8|b16|b32|b64.boundary ";

def PTX_SuldOp : PTX_Op<"suld", "Loads from a surface"> {
  let arguments = (ins Mod<Geometry>:$geometry, OptMod<VectorSize>:$vec,
                       Mod<ScalarType>:$ty, Mod<Boundary>:$boundary,
                       In:$surface, In:$at);
  let results = (outs Out:$d);
  let forms = !foreach(shape, Shapes<>.flat,
      "suld.b.geometry=" # shape[0] # "{.ca|cg|cs|cv}" # data #
      "{d:ty*vec+}, [surface:b64, {at:b32*" # shape[1] # "}]");
}

def PTX_SustOp : PTX_Op<"sust", "Stores to a surface"> {
  let arguments = (ins Mod<Geometry>:$geometry, OptMod<VectorSize>:$vec,
                       Mod<ScalarType>:$ty, Mod<Boundary>:$boundary,
                       In:$surface, In:$at, In:$value);
  let forms = !foreach(shape, Shapes<>.flat,
      "sust.b.geometry=" # shape[0] # "{.wb|cg|cs|wt}" # data #
      "[surface:b64, {at:b32*" # shape[1] # "}], {value:ty*vec+}");
}

def PTX_SuredOp : PTX_Op<"sured", "Updates a surface atomically"> {
  let arguments = (ins Mod<SurfaceUpdate>:$op, Mod<Geometry>:$geometry,
                       Mod<ScalarType>:$ty, Mod<Boundary>:$boundary,
                       In:$surface, In:$at, In:$value);
  let forms = !listflatten(!foreach(shape, Shapes<>.flat[0...2],
      !foreach(update,
      ["add.ty=u32|s32|u64", "min|max.ty=u32|s32|u64|s64", "and|or.ty=b32"],
      "sured.b.op=" # update # ".geometry=" # shape[0] #
      ".boundary [surface:b64, {at:b32*" # shape[1] # "}], value")));
}

} // section
} // emulation
