//===- HostCheck.c - Refuses a host that lacks AVX2 -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The rest of the library is compiled for x86-64-v3. This file is not, and it
// runs before the library's other initialisers. It is C because glibc's header
// is.
//
//===----------------------------------------------------------------------===//

#include <stdio.h>
#include <sys/platform/x86.h>
#include <unistd.h>

__attribute__((constructor(101))) static void checkHost(void) {
  if (CPU_FEATURE_ACTIVE(AVX2) && CPU_FEATURE_ACTIVE(FMA) &&
      CPU_FEATURE_ACTIVE(F16C) && CPU_FEATURE_ACTIVE(BMI2))
    return;
  fputs("warpwave simulator: error: this processor lacks AVX2, FMA, F16C or "
        "BMI2 (x86-64-v3), which the simulator needs\n",
        stderr);
  _exit(1);
}
