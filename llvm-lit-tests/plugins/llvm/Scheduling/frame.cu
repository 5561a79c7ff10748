// Values survive a wait, and those of different waits share registers.
// RUN: nvcc %s -o %t && %run %t | FileCheck %s
// RUN: nvcc -S -arch=gfx1100 %s -o - | FileCheck %s --check-prefix=REGISTERS

#include <cstdio>

constexpr int Waits = 8, Values = 10;

__managed__ int mutex, total, table[Waits * Values];

// Without sharing, the values alone would take 80 registers.
// REGISTERS: .vgpr_count: {{[1-4][0-9]$}}
__global__ void addUnderLock() {
#pragma unroll
  for (int wait = 0; wait < Waits; ++wait) {
    int kept[Values];
    for (int i = 0; i < Values; ++i)
      kept[i] = ((volatile int *)table)[wait * Values + i];
    while (atomicCAS(&mutex, 0, 1))
      continue;
    for (int value : kept)
      atomicAdd(&total, value * threadIdx.x);
    atomicExch(&mutex, 0);
  }
}

int main() {
  for (int i = 0; i < Waits * Values; ++i)
    table[i] = i;
  addUnderLock<<<1, 8>>>();
  cudaDeviceSynchronize();
  // (0 + ... + 79) * (0 + ... + 7)
  // CHECK: 88480
  printf("%d\n", total);
}
