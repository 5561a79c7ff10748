//===- AtomicOps.td - Atomics and fences -------------------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

include "warpwave/Dialect/PTX/AtomicEnums.td"
include "warpwave/Dialect/PTX/PTXBase.td"

let section = "parallel-synchronization-and-communication-instructions" in {

defvar place = "{.scope@60=cta|cluster@90|gpu|sys}{.space=global|shared}";
defvar updates = [
    ".op=and|or|xor.ty=b32|b64",
    ".op=add.ty=u32|s32|u64|f32|f64@60",
    ".op=add.noftz.ty=f16@70|f16x2@60|bf16@90|bf16x2@90",
    ".op=inc|dec.ty=u32",
    ".op=min|max.ty=u32|s32|u64|s64"];

def PTX_AtomOp : PTX_Op<"atom", "Updates memory, and gives the old value"> {
  let arguments = (ins OptMod<Semantics>:$sem, OptMod<Scope>:$scope,
                       OptMod<StateSpace>:$space, Mod<AtomicOperation>:$op,
                       Mod<ScalarType>:$ty, In:$a, In:$b, OptIn:$c);
  let results = (outs Out:$d);
  defvar start = "atom{.sem@70=relaxed|acquire|release|acq_rel}" # place;
  let forms = !listconcat(
      !foreach(update, updates # [".op=exch.ty=b32|b64"],
               start # update # "{.L2::cache_hint@80} d, [a], b, ?policy:b64"),
      [start # ".op=cas.ty=b16@70|b32|b64 d, [a], b, c"]);
}

def PTX_RedOp : PTX_Op<"red", "Updates memory"> {
  let arguments = (ins OptMod<Semantics>:$sem, OptMod<Scope>:$scope,
                       OptMod<StateSpace>:$space, Mod<AtomicOperation>:$op,
                       Mod<ScalarType>:$ty, In:$a, In:$b);
  let forms = !foreach(update, updates,
      "red{.sem@70=relaxed|release}" # place # update #
      "{.L2::cache_hint@80} [a], b, ?policy:b64");
}

def PTX_FenceOp : PTX_Op<"fence", "Orders memory accesses"> {
  let arguments = (ins Flag:$membar, Flag:$proxy, OptMod<Semantics>:$sem,
                       OptMod<Scope>:$scope);
  let forms = [
      "membar.scope=cta|gl|sys",
      "fence@70{.sem=sc|acq_rel|acquire@90|release@90}"
      ".scope=cta|cluster@90|gpu|sys",
      "fence@70.proxy.alias|async@90{.global|shared}",
      "membar.proxy@60.alias"];
}

} // section
