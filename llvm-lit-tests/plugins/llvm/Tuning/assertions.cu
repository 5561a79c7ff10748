// An assertion in a loop is no exit from it, and fails as before.
// RUN: nvcc -Rpass=warpwave-assertions %s -o %t 2>&1 \
// RUN:   | FileCheck %s --check-prefix=REMARK --implicit-check-not=remark:
// RUN: %run %t 2>&1 | FileCheck %s --implicit-check-not=Assertion

#include <cassert>
#include <cstdio>

constexpr int Size = 64;

__device__ int follow(const int *next, int at) {
  assert(at >= 0 && at < Size);
  return next[at];
}

// REMARK: remark: a failed assertion ends the wave
__global__ void walk(const int *next, int *steps, int rounds) {
  int count = 0;
  for (int round = 0; round < rounds; ++round)
    for (int at = threadIdx.x; at != 0; ++count)
      at = follow(next, follow(next, at));
  atomicAdd(steps, count);
}

__global__ void outsideLoops(const int *next) { assert(*next == 0); }

int main() {
  int *next, *steps;
  cudaMallocManaged(&next, Size * sizeof(int));
  cudaMallocManaged(&steps, sizeof(int));
  next[0] = *steps = 0;
  for (int i = 1; i < Size; ++i)
    next[i] = i - 1;

  // Thread i takes (i + 1) / 2 steps in each round.
  // CHECK: cudaSuccess 3072
  walk<<<1, Size>>>(next, steps, 3);
  printf("%s ", cudaGetErrorName(cudaDeviceSynchronize()));
  printf("%d\n", *steps);
  fflush(stdout);

  // CHECK: thread: [63,0,0] Assertion `at >= 0 && at < Size` failed.
  // CHECK: cudaErrorAssert
  next[63] = Size;
  walk<<<1, Size>>>(next, steps, 3);
  puts(cudaGetErrorName(cudaDeviceSynchronize()));
}
