//===- half-gemm.h - The host side of the matrix-core products --*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// C = A * transpose(B), with rows of halves in A and B. A block of 128 threads
// makes a 64x64 tile of C, from tiles of A and B in shared memory.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_BENCHMARKS_KERNELS_CUDA_HALF_GEMM_H
#define WARPWAVE_BENCHMARKS_KERNELS_CUDA_HALF_GEMM_H

#include "harness.h"

#include <cuda_fp16.h>

constexpr int TILE = 64, DEPTH = 32, THREADS = 128;

/// Padded against bank conflicts.
using Tile = half[TILE][DEPTH + 8];

__device__ inline void loadTile(Tile &tile, const half *rows, int K) {
  for (int i = threadIdx.x; i < TILE * DEPTH / 8; i += THREADS) {
    int row = i / (DEPTH / 8), k = i % (DEPTH / 8) * 8;
    *(uint4 *)&tile[row][k] = *(const uint4 *)&rows[row * K + k];
  }
}

/// Calls `launch` with the grid, A, B, C, N and K.
template <class Launch> void runHalfGemm(const char *kernel, Launch launch) {
  int M = 64 * scale, N = 128, K = 512;
  // Small integers make the sums exact.
  std::vector<float> a = randomValues<float>(M * K, -4, 4),
                     b = randomValues<float>(N * K, -4, 4);
  Array<half> A = std::vector<half>(a.begin(), a.end()),
              B = std::vector<half>(b.begin(), b.end());
  Array<float> C(M * N);
  auto expected = [&](int i) {
    float sum = 0;
    for (int k = 0; k < K; k++)
      sum += a[i / N * K + k] * b[i % N * K + k];
    return sum;
  };
  measure(
      kernel,
      [&] {
        launch(dim3(N / TILE, M / TILE), A.data(), B.data(), C.data(), N, K);
      },
      [&] { return C.holds(expected); });
}

#endif // WARPWAVE_BENCHMARKS_KERNELS_CUDA_HALF_GEMM_H
