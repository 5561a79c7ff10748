//===- Kernels.cu - The kernels of the host API ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The library holds these as nvcc's -ptx text, which serves every chip. The
// runtime compiles it at its first use, and caches the result.
//
//===----------------------------------------------------------------------===//

#include "Fill.h"

using namespace warpwave::curand;

template <auto Fill>
static __device__ void fillAll(const Request &Job, const Position &At,
                               size_t Threads) {
  for (size_t Thread = blockIdx.x * blockDim.x + threadIdx.x; Thread < Threads;
       Thread += gridDim.x * blockDim.x)
    Fill(Job, At, Thread);
}

extern "C" __global__ void curandXorwow(Request Job, Position At,
                                        size_t Threads) {
  fillAll<fillLane<curandStateXORWOW_t>>(Job, At, Threads);
}

extern "C" __global__ void curandMrg32k3a(Request Job, Position At,
                                          size_t Threads) {
  fillAll<fillLane<curandStateMRG32k3a_t>>(Job, At, Threads);
}

extern "C" __global__ void curandPhilox(Request Job, Position At,
                                        size_t Threads) {
  fillAll<fillPhilox>(Job, At, Threads);
}
