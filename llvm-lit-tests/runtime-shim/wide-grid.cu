// Checks a grid of more than 2^32 threads a row, which HSA cannot launch whole.
// It is slow, and grid-pieces.cu covers the other chips.
// REQUIRES: large-downloads && (gfx90a || amd-gpu)
// RUN: nvcc -I%support %s -o %t && %run %t | FileCheck %s
#include "support.h"

// The first piece has 4,194,303 blocks.
constexpr unsigned blocks = (1 << 22) + 2, watched = 6;

__global__ void record(u64 *out) {
  unsigned fromEnd = gridDim.x - 1 - blockIdx.x;
  if (fromEnd < watched && threadIdx.x == 1023)
    out[fromEnd] += u64(blockIdx.x) * blockDim.x + threadIdx.x;
}

int main() {
  u64 *out;
  CHECK(cudaMallocManaged(&out, watched * sizeof(u64)));
  CHECK(cudaMemset(out, 0, watched * sizeof(u64)));
  record<<<blocks, 1024>>>(out);
  CHECK(cudaGetLastError());
  CHECK(cudaDeviceSynchronize());
  int wrong = 0;
  for (unsigned i = 0; i < watched; i++)
    wrong += out[i] != u64(blocks - i) * 1024 - 1;
  printf("%d wrong\n", wrong);
  // CHECK: 0 wrong
}
