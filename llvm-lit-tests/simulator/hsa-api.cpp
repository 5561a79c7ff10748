// Memory, queues and signals behave as HSA says, on two unlike devices.
//
// RUN: %amdgpu-cxx -mcpu=gfx1030 -O2 %s -o %t.0
// RUN: %amdgpu-cxx -mcpu=gfx942 -O2 %s -o %t.1
// RUN: env WARPWAVE_SIM=gfx1030,gfx942 hsa-api %t.0 %t.1 allocation pinning virtual-memory sharing concurrency thread-ids threads

#include "Kernel.h"

static void test(Thread &) {}

static U32 index() {
  return __builtin_amdgcn_workgroup_id_x() * 64 +
         __builtin_amdgcn_workitem_id_x();
}

KERNEL increment(U32 *Words) {
  __atomic_fetch_add(&Words[index()], 1, __ATOMIC_RELAXED);
}

KERNEL countSlowly(volatile U32 *Words) {
#pragma nounroll
  for (int I = 0; I < 50; ++I)
    Words[index()] = Words[index()] + 1;
}

KERNEL awaitAndDouble(U32 *Words) {
  while (!__atomic_load_n(&Words[index()], __ATOMIC_ACQUIRE))
    continue;
  Words[index()] *= 2;
}

KERNEL identify(U32 *Words) {
  U32 Group = (__builtin_amdgcn_workgroup_id_z() * 3 +
               __builtin_amdgcn_workgroup_id_y()) *
                  2 +
              __builtin_amdgcn_workgroup_id_x();
  U32 Local = (__builtin_amdgcn_workitem_id_z() * 5 +
               __builtin_amdgcn_workitem_id_y()) *
                  3 +
              __builtin_amdgcn_workitem_id_x();
  U32 Id = Group * 105 + Local;
  __atomic_fetch_add(&Words[Id], Id + 1, __ATOMIC_RELAXED);
}
