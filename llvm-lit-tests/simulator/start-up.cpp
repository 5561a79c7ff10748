// Bad settings, bad code objects and an unfit host each get a clear message.
//
// RUN: %amdgpu-cxx -mcpu=gfx1100 -O2 %s -o %t
// RUN: env WARPWAVE_SIM=gfx1100 hsa-run %t

// RUN: not env WARPWAVE_SIM=gfx1100,gfx803 hsa-run %t 2>&1 | FileCheck %s --check-prefix=CHIP
// CHIP: WARPWAVE_SIM names the chip 'gfx803'; the simulator has gfx90a, gfx942, gfx1030, gfx1100, gfx1201
// RUN: not hsa-run %t 2>&1 | FileCheck %s --check-prefix=UNSET
// UNSET: WARPWAVE_SIM must name 1 to 8 chips
// RUN: not env WARPWAVE_SIM=gfx1100 WARPWAVE_SIM_THREADS=0 hsa-run %t 2>&1 | FileCheck %s --check-prefix=NUMBER
// NUMBER: WARPWAVE_SIM_THREADS is '0', not a number from 1 to 1024

// RUN: not env WARPWAVE_SIM=gfx1030 hsa-run %t 2>&1 | FileCheck %s --check-prefix=OTHER
// OTHER: cannot load a code object: it was not compiled for gfx1030
// RUN: %amdgpu-cxx -mcpu=gfx11-generic -mcode-object-version=6 -O2 %s -o %t.generic
// RUN: env WARPWAVE_SIM=gfx1100 hsa-run %t.generic
// RUN: not env WARPWAVE_SIM=gfx1030 hsa-run %t.generic 2>&1 | FileCheck %s --check-prefix=OTHER
// RUN: head -c 1000 %t > %t.cut
// RUN: not env WARPWAVE_SIM=gfx1100 hsa-run %t.cut 2>&1 | FileCheck %s --check-prefix=CORRUPT
// RUN: not env WARPWAVE_SIM=gfx1100 hsa-run %s 2>&1 | FileCheck %s --check-prefix=CORRUPT
// CORRUPT: cannot load a code object:

// RUN: not env GLIBC_TUNABLES=glibc.cpu.hwcaps=-AVX2 WARPWAVE_SIM=gfx1100 hsa-run %t 2>&1 | FileCheck %s --check-prefix=HOST
// HOST: this processor lacks AVX2

// Only HSA is exported, so HIP's own LLVM never meets the simulator's.
// RUN: llvm-nm -D --defined-only %toolkit/lib64/warpwave/simulator/libhsa-runtime64.so.1 | not grep -v ' hsa_.*@@ROCR_1$'

#include "Kernel.h"

static void test(Thread &T) { T.expect(*T.Page, 0); }
