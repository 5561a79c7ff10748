// Runs a function for each list of a jagged array, on the device and on the
// host, and compares every bit of memory.
#pragma once

#include "support.h"

#define BOTH __host__ __device__ __forceinline__

// Defines what a thread does with the lists `first`, `first + step` and so on.
#define WORK(Name)                                                             \
  struct Name {                                                                \
    BOTH static void run(const int *offsets, u32 *in, u32 *out, int first,     \
                         int step, int lists);                                 \
  };                                                                           \
  BOTH void Name::run(const int *offsets, u32 *in, u32 *out, int first,        \
                      int step, int lists)

constexpr int Lists = 300, Threads = 96, Words = 1 << 19;

// Every length up to 40, and some long ones.
inline std::vector<int> makeOffsets() {
  std::vector<int> offsets = {0};
  for (int list = 0; list < Lists; list++)
    offsets.push_back(offsets.back() +
                      (list % 50 == 7 ? list + 70 : list * 7 % 41));
  return offsets;
}

// `in` ends where the allocation does, so that a load too many faults. `out` is
// `distance` words from it. One thread runs all lists if the two overlap.
template <class Work>
__global__ void forLists(const int *offsets, u32 *in, u32 *out, int lists) {
  Work::run(offsets, in, out, blockIdx.x * blockDim.x + threadIdx.x, blockDim.x,
            lists);
}

template <class Work> void compare(const char *name, int distance = -20000) {
  static const std::vector<int> offsets = makeOffsets();
  static const std::vector<u32> initial =
      pattern<u32>(Words, 1, 0x3f000000, 0x43000000);
  static Buffer<int> deviceOffsets(offsets);
  static Buffer<u32> memory(Words);
  int in = Words - offsets.back() - std::max(distance, 0), out = in + distance;
  int threads = abs(distance) < offsets.back() ? 1 : Threads;

  std::vector<u32> expected = initial;
  for (int thread = 0; thread < threads; thread++)
    Work::run(offsets.data(), &expected[in], &expected[out], thread, threads,
              Lists);
  u32 *device = memory;
  CHECK(cudaMemcpy(device, initial.data(), 4 * Words, cudaMemcpyHostToDevice));
  forLists<Work>
      <<<1, threads>>>(deviceOffsets, device + in, device + out, Lists);
  CHECK(cudaDeviceSynchronize());
  if (memory.read() != expected || expected == initial) {
    printf("%s is wrong at distance %d\n", name, distance);
    exit(1);
  }
}

BOTH float asFloat(u32 bits) { return __builtin_bit_cast(float, bits); }
BOTH u32 asBits(float value) { return __builtin_bit_cast(u32, value); }
