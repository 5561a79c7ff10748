//===- lengths.cu - What loop tuning costs and gains, by length -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Not part of the comparison with HIP. Run it with WARPWAVE_SIM_STATS set,
// built with and without --no-tuning=widen-loops,flatten-loops.
//
//===----------------------------------------------------------------------===//

#include "harness.h"

#include <numeric>

template <bool IsHeavy> __host__ __device__ float term(float x) {
  return IsHeavy ? 1 / sqrtf(x + 2) : x;
}

template <bool IsHeavy>
__global__ void sumLists(const int *offsets, const float *content, float *sums,
                         int lists) {
  for (int list = blockIdx.x * blockDim.x + threadIdx.x; list < lists;
       list += blockDim.x * gridDim.x) {
    float sum = 0;
    for (int i = offsets[list]; i < offsets[list + 1]; i++)
      sum += term<IsHeavy>(content[i]);
    sums[list] = sum;
  }
}

constexpr int LISTS = 4096, THREADS = 256;

static std::vector<int> evenOffsets(int shortest, int longest) {
  std::vector<int> offsets = randomValues<int>(LISTS + 1, shortest, longest);
  std::exclusive_scan(offsets.begin(), offsets.end(), offsets.begin(), 0);
  return offsets;
}

template <bool IsHeavy>
static void run(const Array<int> &offsets, int listsPerThread) {
  Array<float> content = randomFloats(offsets[LISTS]), sums(LISTS);
  auto expected = [&](int list) {
    float sum = 0;
    for (int i = offsets[list]; i < offsets[list + 1]; i++)
      sum += term<IsHeavy>(content[i]);
    return sum;
  };
  int blocks = LISTS / THREADS / listsPerThread;
  measure(
      "sumLists",
      [&] {
        sumLists<IsHeavy><<<blocks, THREADS>>>(offsets.data(), content.data(),
                                               sums.data(), LISTS);
      },
      [&] { return sums.holds(expected); });
}

int main() {
  for (Array<int> offsets : {skewedOffsets(LISTS, 1000), evenOffsets(40, 40),
                             evenOffsets(0, 29), evenOffsets(0, 3)})
    for (int listsPerThread : {8, 1}) {
      run<false>(offsets, listsPerThread);
      run<true>(offsets, listsPerThread);
    }
}
