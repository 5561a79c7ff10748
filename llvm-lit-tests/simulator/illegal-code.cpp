// Code that the simulator cannot run, or that hardware would get wrong, is an
// error that names the instruction. Code that is never reached is not.
//
// RUN: %amdgpu-cxx -mcpu=gfx1100 -O2 %s -o %t
// DEFINE: %{run} = env WARPWAVE_SIM=gfx1100 hsa-run %t
// RUN: %{run}
// RUN: not %{run} kernel=unknown 2>&1 | FileCheck %s --check-prefix=UNKNOWN
// RUN: not %{run} kernel=modifier 2>&1 | FileCheck %s --check-prefix=MODIFIER
// RUN: not %{run} kernel=garbage 2>&1 | FileCheck %s --check-prefix=GARBAGE
// RUN: not %{run} kernel=registers 2>&1 | FileCheck %s --check-prefix=REGISTERS
// RUN: not %{run} kernel=noWait 2>&1 | FileCheck %s --check-prefix=NO-WAIT
// RUN: not %{run} kernel=shortWait 2>&1 | FileCheck %s --check-prefix=SHORT-WAIT
// RUN: not %{run} kernel=scalarWait 2>&1 | FileCheck %s --check-prefix=SCALAR-WAIT

#include "Kernel.h"

static void test(Thread &T) {
  if (*T.Page)
    asm volatile("v_mullit_f32 v0, v0, v0, v0");
  // The first of two loads has arrived when one is left.
  U32 First, Second;
  asm volatile("global_load_b32 %0, %2, off\n global_load_b32 %1, %2, off\n "
               "s_waitcnt vmcnt(1)\n v_not_b32 %0, %0\n s_waitcnt vmcnt(0)"
               : "=&v"(First), "=&v"(Second)
               : "v"(T.Page));
  T.expect(First, ~0u);
  // So has the first of two messages.
  asm volatile(
      "s_sendmsg_rtn_b32 s20, sendmsg(MSG_RTN_GET_REALTIME)\n "
      "s_sendmsg_rtn_b32 s21, sendmsg(MSG_RTN_GET_REALTIME)\n s_waitcnt "
      "lgkmcnt(1)\n s_mov_b32 s20, s20\n s_waitcnt lgkmcnt(0)"
      :
      :
      : "s20", "s21");
}

// UNKNOWN: error: the instruction v_mullit_f32 is not simulated
// UNKNOWN-NEXT: in kernel 'unknown'
// UNKNOWN: queue error: a kernel ran an illegal instruction
KERNEL unknown() { asm volatile("v_mullit_f32 v0, v0, v0, v0"); }

// MODIFIER: the instruction ds_store_b32 is not simulated with 'gds'
KERNEL modifier() { asm volatile("ds_store_b32 v0, v0 gds"); }

// GARBAGE: 0xffffffff is not an instruction of gfx1100
KERNEL garbage() { asm volatile(".long 0xffffffff"); }

// REGISTERS: this code uses 201 VGPRs, but the kernel has
KERNEL registers() { asm volatile("v_mov_b32 v200, 0"); }

// NO-WAIT: v1 is read before a wait for the load that fills it
// NO-WAIT: at noWait+0x{{.*}}: v_not_b32_e32 v0, v1
KERNEL noWait(U32 *Words) {
  asm volatile("global_load_b32 v1, %0, off\n s_branch 0\n v_not_b32 v0, v1"
               :
               : "v"(Words)
               : "v0", "v1");
}

// SHORT-WAIT: v1 is read before a wait
KERNEL shortWait(U32 *Words) {
  asm volatile("global_load_b32 v0, %0, off\n global_load_b32 v1, %0, off\n "
               "s_waitcnt vmcnt(1)\n v_not_b32 v0, v1"
               :
               : "v"(Words)
               : "v0", "v1");
}

// Scalar loads arrive in any order.
// SCALAR-WAIT: s20 is read before a wait
KERNEL scalarWait(U32 *Words) {
  asm volatile("s_load_b32 s20, %0\n s_load_b32 s21, %0\n s_waitcnt "
               "lgkmcnt(1)\n s_not_b32 s20, s20"
               :
               : "s"(Words)
               : "s20", "s21");
}
