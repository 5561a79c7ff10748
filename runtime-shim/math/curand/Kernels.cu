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

template <class State>
static __device__ void fill(const Request &Job, const Position &At,
                            unsigned Threads) {
  unsigned Thread = blockIdx.x * blockDim.x + threadIdx.x;
  if (Thread < Threads)
    fillLane<State>(Job, At, Thread);
}

extern "C" __global__ void curandXorwow(Request Job, Position At,
                                        unsigned Threads) {
  fill<curandStateXORWOW_t>(Job, At, Threads);
}

extern "C" __global__ void curandMrg32k3a(Request Job, Position At,
                                          unsigned Threads) {
  fill<curandStateMRG32k3a_t>(Job, At, Threads);
}

extern "C" __global__ void curandPhilox(Request Job, Position At,
                                        unsigned Threads) {
  fill<curandStatePhilox4_32_10_t>(Job, At, Threads);
}
