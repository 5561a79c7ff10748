// Checks device malloc and new: contention, exhaustion, reuse and alignment.
// RUN: nvcc -I%support %s -o %t && %run %t | FileCheck %s

#include "support.h"

#include <algorithm>

constexpr int threads = 2048, heapSize = 8 << 20;

// Each thread keeps a few blocks of changing sizes, marked with its number.
__global__ void churn(int *faults) {
  u32 t = blockIdx.x * blockDim.x + threadIdx.x;
  u32 *blocks[3] = {}, sizes[3] = {};
  for (u32 round = 0; round < 9; round++) {
    u32 *&block = blocks[round % 3], &size = sizes[round % 3];
    for (u32 i = 0; i < size; i++)
      if (block[i] != t)
        atomicAdd(faults, 1);
    free(block);
    if (round >= 6)
      continue;
    size = 1 + (t * 7 + round * 13) % 40;
    block = (u32 *)malloc(size * 4);
    if (!block || size_t(block) % 16)
      return void(atomicAdd(faults, 1));
    for (u32 i = 0; i < size; i++)
      block[i] = t;
  }
}

__global__ void take(char **blocks, size_t size) {
  blocks[blockIdx.x * blockDim.x + threadIdx.x] = new char[size];
}
__global__ void giveBack(char **blocks, int step) {
  int t = blockIdx.x * blockDim.x + threadIdx.x;
  if (t % step == 0) {
    delete[] blocks[t];
    blocks[t] = nullptr;
  }
}

struct alignas(256) Aligned {
  int value = 7;
};

__global__ void forms() {
  Aligned *object = new Aligned;
  void *volatile page = __nv_aligned_device_malloc(100, 4096);
  printf("aligned: %d %d %d\n", int(size_t(object) % 256), object->value,
         int(size_t(page) % 4096));
  delete object;
  free(page);
  int *volatile huge = new int[heapSize];
  void *volatile absurd = malloc(~size_t(0));
  printf("too large: %d %d\n", !huge, !absurd);
}

// Counts the blocks, or returns -1 if two overlap.
long countBlocks(std::vector<char *> blocks, size_t size) {
  blocks.erase(std::remove(blocks.begin(), blocks.end(), nullptr),
               blocks.end());
  std::sort(blocks.begin(), blocks.end());
  for (size_t i = 1; i < blocks.size(); i++)
    if (blocks[i - 1] + size > blocks[i])
      return -1;
  return long(blocks.size());
}

int main() {
  CHECK(cudaDeviceSetLimit(cudaLimitMallocHeapSize, heapSize));
  Buffer<int> faults(1);
  churn<<<threads / 128, 128>>>(faults);
  printf("faults: %d\n", faults.read()[0]);
  // CHECK: faults: 0

  // The threads ask for twice as much as there is.
  Buffer<char *> blocks(threads), refills(threads);
  take<<<threads / 128, 128>>>(blocks, 8192);
  long filled = countBlocks(blocks.read(), 8192);
  printf("nearly full: %d\n", filled > 900 && filled <= 1024);
  // CHECK: nearly full: 1

  giveBack<<<threads / 128, 128>>>(blocks, 2);
  take<<<1, 128>>>(refills, 8192);
  printf("holes reused: %ld\n", countBlocks(refills.read(), 8192));
  // CHECK: holes reused: 128

  giveBack<<<threads / 128, 128>>>(blocks, 1);
  giveBack<<<1, 128>>>(refills, 1);
  take<<<1, 1>>>(blocks, heapSize / 4 * 3);
  printf("merged: %ld\n", countBlocks(blocks.read(), 0));
  // CHECK: merged: 1

  forms<<<1, 1>>>();
  CHECK(cudaDeviceSynchronize());
  // CHECK: aligned: 0 7 0
  // CHECK: too large: 1 1
}
