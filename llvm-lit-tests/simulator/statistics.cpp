// WARPWAVE_SIM_STATS appends a line of counts for each launch.
//
// RUN: %amdgpu-cxx -mcpu=gfx1100 -O2 %s -o %t && rm -f %t.json
// DEFINE: %{run} = not env WARPWAVE_SIM=gfx1100 WARPWAVE_SIM_STATS=%t.json hsa-run %t kernel=counted
// RUN: %{run} groups=1 && %{run} groups=10
// RUN: FileCheck %s < %t.json
// RUN: env WARPWAVE_SIM=gfx1100 WARPWAVE_SIM_STATS=%t.json/x hsa-run %t 2>&1 | FileCheck %s --check-prefix=UNWRITABLE

#include "Kernel.h"

static void test(Thread &T) { T.expect(*T.Page, 0); }

// Each of the four waves of a workgroup runs exactly this. Its eight lanes read
// 64 bytes apart, from four lines. hsa-run fails because there is no result.
KERNEL counted(Results *, U32 *) {
  asm volatile(R"(
    s_load_b64 s[20:21], %0, 8
    s_mov_b32 exec_lo, 0xff
    v_mbcnt_lo_u32_b32 v0, -1, 0
    v_lshlrev_b32 v0, 6, v0
    s_waitcnt lgkmcnt(0)
    global_load_b32 v0, v0, s[20:21]
    s_endpgm)"
               :
               : "s"(__builtin_amdgcn_kernarg_segment_ptr())
               : "s20", "s21", "v0");
}

// CHECK: {"kernel":"counted","chip":"gfx1100","workgroups":[1,1,1],"workgroup_size":[128,1,1],"wave_size":32,"waves":4,"wave_instructions":28,
// CHECK-SAME: "classes":{"scalar_alu":4,"scalar_memory":4,"control":4,"wait":4,"vector_alu":8,"matrix":0,"lds":0,"vector_memory":4},
// CHECK-SAME: "active_lanes":96,"memory_transactions":16,"scratch_instructions":0,"vgprs":8,"lds_bytes":0,"scratch_bytes":0}
// CHECK-NEXT: "waves":40,"wave_instructions":280,
// UNWRITABLE: cannot write WARPWAVE_SIM_STATS to
