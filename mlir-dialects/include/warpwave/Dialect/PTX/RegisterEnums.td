//===- RegisterEnums.td - Special registers ----------------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

include "warpwave/Dialect/PTX/EnumBase.td"

// The lowering counts on the first twelve being in this order.
defvar narrowRegisters = !listconcat([
  "tid_x", "tid_y", "tid_z", "ntid_x", "ntid_y", "ntid_z",
  "ctaid_x", "ctaid_y", "ctaid_z", "nctaid_x", "nctaid_y", "nctaid_z",
  "laneid", "warpid", "nwarpid", "smid", "nsmid",
  "lanemask_eq", "lanemask_le", "lanemask_lt", "lanemask_ge", "lanemask_gt",
  "clock", "clock_hi", "globaltimer_lo", "globaltimer_hi",
  "total_smem_size", "dynamic_smem_size"],
  !foreach(i, !range(8), "pm" # i), !foreach(i, !range(32), "envreg" # i));
defvar wideRegisters = !listconcat(["clock64", "globaltimer", "gridid"],
                                   !foreach(i, !range(8), "pm" # i # "_64"));

def SpecialRegister : PTX_Enum<"SpecialRegister", "special register",
  !listconcat(narrowRegisters, wideRegisters)>;
