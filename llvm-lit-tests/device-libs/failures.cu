// Checks that assert and traps fail the launch and leave the process alive.
// RUN: nvcc %s -o %t
// RUN: %run %t 0 2>&1 | FileCheck %s --check-prefix=ASSERT
// RUN: %run %t 1 | FileCheck %s --check-prefix=TRAP
// RUN: %run %t 2 | FileCheck %s --check-prefix=TRAP
// RUN: %run %t 3 | FileCheck %s --check-prefix=TRAP

#include <cassert>
#include <cooperative_groups.h>
#include <cstdio>

__global__ void fail(int how) {
  bool chosen = blockIdx.x == 1 && threadIdx.y == 2 && threadIdx.x == 35;
  // ASSERT: failures.cu:[[@LINE+1]]: void fail(int): block: [1,0,0], thread: [35,2,0] Assertion `how != 0 || !chosen` failed.
  assert(how != 0 || !chosen);
  if (how == 1 && chosen)
    __trap();
  if (how == 2 && chosen)
    __brkpt();
  // The launch is not cooperative.
  if (how == 3)
    cooperative_groups::this_grid().sync();
  __syncthreads();
}

int main(int, char **argv) {
  fail<<<2, dim3(40, 3)>>>(atoi(argv[1]));
  printf("%s\n", cudaGetErrorName(cudaDeviceSynchronize()));
  // ASSERT-NEXT: cudaErrorAssert
  // TRAP: cudaErrorLaunchFailure
}
