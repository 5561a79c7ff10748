// A bad access names the kernel, the thread and the source line.
//
// RUN: %amdgpu-cxx -mcpu=%chip -O2 -gline-tables-only %s -o %t
// RUN: %run not hsa-run %t 2>&1 | FileCheck %s --check-prefix=BEYOND
// RUN: %run not hsa-run %t kernel=null 2>&1 | FileCheck %s --check-prefix=NULL
// RUN: %run not hsa-run %t kernel=lds 2>&1 | FileCheck %s --check-prefix=LDS
// RUN: %run not hsa-run %t kernel=laterLds 2>&1 | FileCheck %s --check-prefix=LATER-LDS
// RUN: %run not hsa-run %t kernel=flatLds 2>&1 | FileCheck %s --check-prefix=FLAT-LDS
// RUN: %run not hsa-run %t kernel=stack 2>&1 | FileCheck %s --check-prefix=STACK
// RUN: %run not hsa-run %t kernel=misaligned 2>&1 | FileCheck %s --check-prefix=MISALIGNED
// RUN: %run not hsa-run %t kernel=code 2>&1 | FileCheck %s --check-prefix=CODE
// RUN: %run not hsa-run %t kernel=jump 2>&1 | FileCheck %s --check-prefix=JUMP
// RUN: %run not hsa-run %t kernel=trap 2>&1 | FileCheck %s --check-prefix=TRAP

#include "Kernel.h"

static void test(Thread &T) {
  // BEYOND: warpwave simulator: error: write of 4 bytes at 0x{{.*}}004, which is not mapped
  // BEYOND-NEXT: in kernel 'run', workgroup (1, 0, 0), thread (77, 0, 0)
  // BEYOND-NEXT: at {{.*}}faults.cpp:[[#@LINE+4]]:
  // BEYOND-NEXT: inlined at {{.*}}Kernel.h:
  // BEYOND-NEXT: at run+0x{{.*}}: {{global|flat}}_store_{{b32|dword}}
  // BEYOND-NEXT: system event: memory fault
  T.Page[T.Id * 5] = 1;
}

// NULL: read of 4 bytes at 0x0, which is not mapped
KERNEL null(Results *, U32 **Page) { Page[1][1] = **Page; }

// LDS: read of 4 bytes at offset 512 of LDS, which has 512 bytes
// LDS-NEXT: thread (64, 0, 0)
KERNEL lds(Results *, U32 *Page) {
  LDS volatile U32 Words[128];
  *Page = Words[2 * __builtin_amdgcn_workitem_id_x()];
}

// LATER-LDS: read of 4 bytes at offset 512 of LDS, which has 512 bytes
// LATER-LDS-NEXT: thread (127, 0, 0)
KERNEL laterLds(Results *, U32 *Page) {
  LDS volatile U32 Words[128];
  U32 Own = __builtin_amdgcn_workitem_id_x(), First = Words[Own];
  *Page = First + Words[Own + 1];
}

// FLAT-LDS: read of 4 bytes at offset 16777216 of LDS
KERNEL flatLds(Results *, U32 *Page) {
  LDS U32 Word;
  U32 *volatile Flat = (U32 *)&Word + (1 << 22);
  *Page = *Flat;
}

[[gnu::noinline]] static U32 recurse(U32 Depth) {
  return Depth ? hash(recurse(Depth - 1)) : 0;
}

// STACK: write of 4 bytes at offset {{[0-9]+}} of scratch, which has {{[0-9]+}} bytes
// STACK: at recurse(unsigned int)+
KERNEL stack(Results *, U32 *Page) { *Page = recurse(*Page + 100000); }

// MISALIGNED: misaligned atomic update of 4 bytes at 0x{{.*}}002
KERNEL misaligned(Results *, char *Page) {
  __atomic_fetch_add((U32 *)(Page + *Page + 2), 1, __ATOMIC_RELAXED);
}

// CODE: write of 1 byte at 0x{{.*}}, which is read-only
KERNEL code(Results *, U32 *Page) { ((volatile char *)recurse)[*Page] = 0; }

// JUMP: jump to 0x{{.*}}, which is not in the kernel's code
KERNEL jump(Results *, void (*Page)()) { Page(); }

// TRAP: the kernel trapped
// TRAP: at {{.*}}faults.cpp:[[#@LINE+2]]:
// TRAP: queue error: a kernel raised an exception
KERNEL trap() { __builtin_trap(); }
