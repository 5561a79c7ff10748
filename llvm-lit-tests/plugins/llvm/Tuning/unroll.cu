// A loop with shuffles is unrolled if all lanes run the same rounds.
// RUN: nvcc -I%support -Rpass=warpwave-unroll %s -o %t 2>&1 | FileCheck %s --check-prefix=REMARK --implicit-check-not=remark:
// RUN: %run %t | FileCheck %s
// RUN: nvcc -I%support -S -Rpass=warpwave-unroll --no-tuning=unroll %s -o %t.s 2>&1 | count 0

#include "support.h"
#include <tuple>

__device__ u32 mix(u32 x, int round) {
  return x * 3 + __shfl_xor_sync(0x3 << (threadIdx.x & 30), x, 1) + round;
}

__global__ void together(u32 *out, int rounds) {
  u32 x = threadIdx.x;
  // REMARK: unroll.cu:[[#@LINE+1]]:{{.*}} remark: all lanes run the same rounds
  for (int i = 0; i < rounds; ++i)
    x = mix(x, i);
  out[threadIdx.x] = x;
}

__global__ void apart(u32 *out) {
  u32 x = threadIdx.x;
  for (int i = 0; i < int(threadIdx.x / 2); ++i)
    x = mix(x, i);
  out[threadIdx.x] = x;
}

__global__ void forbidden(u32 *out, int rounds) {
#pragma unroll 1
  for (int i = 0; i < rounds; ++i)
    out[threadIdx.x] = mix(out[threadIdx.x], i);
}

static u32 getExpected(u32 even, int rounds) {
  u32 odd = even + 1;
  for (int i = 0; i < rounds; ++i)
    std::tie(even, odd) = std::pair(even * 3 + odd + i, odd * 3 + even + i);
  return even;
}

int main() {
  Buffer<u32> out(64);
  int wrong = 0;
  for (int rounds = 0; rounds < 10; ++rounds) {
    together<<<1, 64>>>(out, rounds);
    wrong += out.read()[38] != getExpected(38, rounds);
  }
  apart<<<1, 64>>>(out);
  wrong += out.read()[38] != getExpected(38, 19);
  // CHECK: 0 wrong
  printf("%d wrong\n", wrong);
}
