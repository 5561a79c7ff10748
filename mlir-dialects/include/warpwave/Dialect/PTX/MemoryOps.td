//===- MemoryOps.td - Loads, stores and addresses ----------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

include "warpwave/Dialect/PTX/MemoryEnums.td"
include "warpwave/Dialect/PTX/PTXBase.td"

let section = "data-movement-and-conversion-instructions" in {

// Hints about NVIDIA's caches are accepted and dropped.
defvar hints =
    "{.L1::evict_normal|L1::evict_unchanged|L1::evict_first|L1::evict_last|"
    "L1::no_allocate}{.L2::cache_hint@80}";
defvar prefetchSize = "{.L2::64B@75|L2::128B@75|L2::256B@80}";
defvar data = "{.vec=v2|v4|v8}"
    ".ty=b8|b16|b32|b64|b128@70|u8|u16|u32|u64|s8|s16|s32|s64|f32|f64";
defvar coherent = ".scope=cta|cluster@90|gpu|sys{.space=global|shared}";

def PTX_LdOp : PTX_Op<"ld", "Loads from memory"> {
  let arguments = (ins OptMod<Semantics>:$sem, OptMod<Scope>:$scope, Flag:$mmio,
                       OptMod<StateSpace>:$space, OptMod<CacheOperator>:$cop,
                       Flag:$nc, OptMod<VectorSize>:$vec, Mod<ScalarType>:$ty,
                       In:$a);
  let results = (outs Out:$d);
  defvar rest = hints # prefetchSize # data # " {d:ty*vec+}, [a], ?policy:b64";
  let forms = ["ld{.sem=weak}{.space}{.cop=ca|cg|cs|lu|cv}" # rest,
               "ld.space=global{.cop=ca|cg|cs}.nc" # rest,
               "ld.sem=volatile{.space}" # rest,
               "ld{.mmio}.sem@70=relaxed|acquire" # coherent # rest,
               "ldu{.space=global}" # data # " {d:ty*vec+}, [a]"];
}

def PTX_StOp : PTX_Op<"st", "Stores to memory"> {
  let arguments = (ins OptMod<Semantics>:$sem, OptMod<Scope>:$scope, Flag:$mmio,
                       OptMod<StateSpace>:$space, OptMod<CacheOperator>:$cop,
                       OptMod<VectorSize>:$vec, Mod<ScalarType>:$ty, In:$a,
                       In:$b);
  defvar writable = "{.space=global|shared|local|param}";
  defvar rest = hints # data # " [a], {b:ty*vec+}, ?policy:b64";
  let forms = ["st{.sem=weak}" # writable # "{.cop=wb|cg|cs|wt}" # rest,
               "st.sem=volatile" # writable # rest,
               "st{.mmio}.sem@70=relaxed|release" # coherent # rest];
}

def PTX_CvtaOp
    : PTX_Op<"cvta", "Converts to or from a generic address", [Pure]> {
  let arguments = (ins Flag:$to, Mod<StateSpace>:$space, In:$a);
  let results = (outs Out:$d);
  let forms = ["cvta.space.u64|u32 d:generic, a:space",
               "cvta.to.space.u64|u32 d:space, a:generic"];
}

def PTX_IsspacepOp : PTX_Op<"isspacep", "Tests a generic address's state space",
                            [Pure]> {
  let arguments = (ins Mod<StateSpace>:$space, In:$a);
  let results = (outs Out:$p);
  let forms = ["isspacep.space p:pred, a:generic"];
  let details = "Constant memory is global memory, and parameters are local.";
}

def PTX_CacheHintOp : PTX_Op<"cache_hint", "Advises the caches", [Pure]> {
  let arguments = (ins OptMod<StateSpace>:$space, In:$a);
  let forms = [
      "prefetch{.space=global|local}"
      ".L1|L2|L2::evict_last@80|L2::evict_normal@80 [a]",
      "prefetchu.L1 [a]",
      "applypriority@80{.space=global}.L2::evict_normal [a], #size:u32",
      "discard@80{.space=global}.L2 [a], #size:u32"];
  let emulation = "ignored, as it is only a hint";
}

def PTX_CreatepolicyOp
    : PTX_Op<"createpolicy", "Makes a cache policy", [Pure]> {
  let arguments = (ins);
  let results = (outs Out:$d);
  defvar priorities =
      ".L2::evict_last|L2::evict_normal|L2::evict_first|L2::evict_unchanged"
      "{.L2::evict_first|L2::evict_unchanged}.b64 d:b64, ";
  let forms = ["createpolicy@80.fractional" # priorities # "?fraction:f32",
               "createpolicy@80.range{.global}" # priorities #
               "[a:generic], primary:u32, total:u32",
               "createpolicy@80.cvt.L2.b64 d:b64, property:b64"];
  let emulation = "ignored, as it is only a hint";
}

} // section

let section = "stack-manipulation-instructions" in {

def PTX_AllocaOp : PTX_Op<"alloca", "Allocates on the stack"> {
  let arguments = (ins Mod<ScalarType>:$ty, In:$size, OptIn:$alignment);
  let results = (outs Out:$d);
  let forms = ["alloca@52.ty=u32|u64 d:local, size, ?#alignment:u32"];
}

def PTX_StacksaveOp : PTX_Op<"stacksave", "Reads the stack pointer"> {
  let arguments = (ins);
  let results = (outs Out:$d);
  let forms = ["stacksave@52.u64|u32 d:local"];
}

def PTX_StackrestoreOp : PTX_Op<"stackrestore", "Sets the stack pointer"> {
  let arguments = (ins In:$a);
  let forms = ["stackrestore@52.u64|u32 a:local"];
}

} // section
