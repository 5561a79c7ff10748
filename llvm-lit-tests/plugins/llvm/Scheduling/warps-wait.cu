// The warps of a block wait for each other, also when two of them share a wave.
//
// RUN: nvcc -I%support %s -o %t && %run %t | FileCheck %s
// RUN: nvcc -G -I%support %s -o %t && %run %t | FileCheck %s

#include "support.h"

// Warp 1 hands warp 0 four values, one at a time.
__global__ void namedBarriers(u32 *out) {
  __shared__ u32 box[32];
  u32 lane = threadIdx.x % 32, total = 0;
  if (threadIdx.x >= 32) {
    for (u32 i = 1; i <= 4; ++i) {
      box[lane] = i;
      asm volatile("bar.arrive 1, 64; bar.sync 2, 64;" ::: "memory");
    }
    return;
  }
  for (u32 i = 1; i <= 4; ++i) {
    asm volatile("bar.sync 1, 64;" ::: "memory");
    total = 10 * total + box[31 - lane];
    asm volatile("bar.arrive 2, 64;" ::: "memory");
  }
  atomicAdd(out, total == 1234);
}

__global__ void twoBarriers(u32 *out) {
  __shared__ u32 box[96];
  u32 t = threadIdx.x;
  if (t / 32 == 1) {
    box[t] = 7;
    asm volatile("barrier.sync 0;" ::: "memory");
    atomicAdd(out, box[t - 32]);
  } else {
    box[t] = 1;
    asm volatile("barrier.sync 0;" ::: "memory");
    atomicAdd(out, box[32 + t % 32]);
  }
}

__global__ void flag(u32 *out) {
  __shared__ volatile u32 value;
  value = 0;
  __syncthreads();
  if (threadIdx.x < 32) {
    while (!value)
      ;
    atomicAdd(out, value);
  } else if (threadIdx.x == 40) {
    value = 3;
  }
}

int main() {
  Buffer<u32> out(3);
  namedBarriers<<<1, 64>>>(out.ptr);
  twoBarriers<<<1, 96>>>(out.ptr + 1);
  flag<<<1, 45>>>(out.ptr + 2);
  // CHECK: 32 480 96
  for (u32 value : out.read())
    printf("%u ", value);
}
