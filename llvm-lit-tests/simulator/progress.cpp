// Waves and workgroups that wait for later ones make progress, even on one host
// thread. A launch that cannot is reported, with where its waves wait.
//
// RUN: %amdgpu-cxx -mcpu=%chip -O2 -gline-tables-only %s -o %t
// RUN: %run WARPWAVE_SIM_THREADS=1 hsa-run %t groups=32
// RUN: %run WARPWAVE_SIM_THREADS=3 hsa-run %t groups=32
// RUN: %run WARPWAVE_SIM_HANG_SECONDS=1 not hsa-run %t kernel=deadlock groups=130 2>&1 | FileCheck %s

#include "Kernel.h"

static void await(U32 *Word, U32 Value) {
  while (__atomic_load_n(Word, __ATOMIC_ACQUIRE) < Value)
    continue;
}

static void test(Thread &T) {
  // The waves of the whole grid take turns, the last one first.
  U32 NumWaves = 32 * GroupThreads / waveSize(),
      Turn = NumWaves - 1 - T.Id / waveSize();
  await(T.Page, Turn);
  if (T.Id % waveSize() == 0)
    T.expect(__atomic_fetch_add(T.Page, 1, __ATOMIC_RELEASE), Turn);
}

// CHECK: kernel 'deadlock' has made no progress for 1 s
// CHECK-NEXT: wave 0 of workgroup (0, 0, 0) and {{[0-9]+}} more wait
// CHECK: progress.cpp:[[#@LINE+8]]:
// CHECK: wave 1 of workgroup (0, 0, 0) and {{[0-9]+}} more wait
// CHECK: progress.cpp:[[#@LINE+7]]:
// CHECK-NEXT: s_barrier
// CHECK-NEXT: workgroups cannot start until others end
// CHECK-NEXT: system event: hardware exception
KERNEL deadlock(Results *, U32 *Page) {
  if (__builtin_amdgcn_workitem_id_x() == 0)
    await(Page, 1);
  __builtin_amdgcn_s_barrier();
  *Page = 1;
}
