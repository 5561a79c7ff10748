//===- builtins.hip - tensor.cu with AMD's matrix builtins ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The same tiles and the same loads, with fragments in the chip's own layout.
//
//===----------------------------------------------------------------------===//

// NO-TIDY: it needs HIP's headers, which only the benchmarks download.

#include "half-gemm.h"

template <class T, int Size>
using Vector = T __attribute__((ext_vector_type(Size)));

// A wave multiplies 16x16 matrices. A lane gives `Operand` of one row of each,
// from `firstK`, and gets `Result` of one column, in the rows `resultRow`.
#if defined(__GFX11__)
constexpr int WAVE = 32;
using Operand = Vector<_Float16, 16>;
using Result = Vector<float, 8>;
__device__ int firstK(int lane) { return 0; }
__device__ int resultRow(int lane, int i) { return 2 * i + lane / 16; }
__device__ Result multiply(Operand a, Operand b, Result c) {
  return __builtin_amdgcn_wmma_f32_16x16x16_f16_w32(a, b, c);
}
#elif defined(__GFX12__)
constexpr int WAVE = 32;
using Operand = Vector<_Float16, 8>;
using Result = Vector<float, 8>;
__device__ int firstK(int lane) { return lane / 16 * 8; }
__device__ int resultRow(int lane, int i) { return lane / 16 * 8 + i; }
__device__ Result multiply(Operand a, Operand b, Result c) {
  return __builtin_amdgcn_wmma_f32_16x16x16_f16_w32_gfx12(a, b, c);
}
#else
constexpr int WAVE = 64;
using Operand = Vector<_Float16, 4>;
using Result = Vector<float, 4>;
__device__ int firstK(int lane) { return lane / 16 * 4; }
__device__ int resultRow(int lane, int i) { return lane / 16 * 4 + i; }
__device__ Result multiply(Operand a, Operand b, Result c) {
  return __builtin_amdgcn_mfma_f32_16x16x16f16(a, b, c, 0, 0, 0);
}
#endif

__device__ Operand loadOperand(const Tile &tile, int row, int k, int lane) {
  Operand operand;
  const half *first = &tile[row + lane % 16][k + firstK(lane)];
  __builtin_memcpy(
      &operand,
      __builtin_assume_aligned(first, std::min<int>(sizeof operand, 16)),
      sizeof operand);
  return operand;
}

__global__ void __launch_bounds__(THREADS)
    gemmMma(const half *A, const half *B, float *C, int N, int K) {
  __shared__ __align__(16) Tile As, Bs;
  // A wave makes 32 rows of the tile, and as many columns as it has lanes.
  constexpr int ACROSS = TILE / WAVE, COLUMNS = WAVE / 16;
  int wave = threadIdx.x / WAVE, lane = threadIdx.x % WAVE;
  int row = wave / ACROSS * 32, col = wave % ACROSS * WAVE;
  Result c[2][COLUMNS] = {};
  for (int k0 = 0; k0 < K; k0 += DEPTH) {
    loadTile(As, A + blockIdx.y * TILE * K + k0, K);
    loadTile(Bs, B + blockIdx.x * TILE * K + k0, K);
    __syncthreads();
#pragma unroll
    for (int k = 0; k < DEPTH; k += 16)
#pragma unroll
      for (int m = 0; m < 2; m++)
#pragma unroll
        for (int n = 0; n < COLUMNS; n++)
          c[m][n] = multiply(loadOperand(As, row + m * 16, k, lane),
                             loadOperand(Bs, col + n * 16, k, lane), c[m][n]);
    __syncthreads();
  }
  C += (blockIdx.y * TILE + row) * N + blockIdx.x * TILE + col + lane % 16;
  for (int m = 0; m < 2; m++)
    for (int n = 0; n < COLUMNS; n++)
      for (int i = 0; i < 256 / WAVE; i++)
        C[(m * 16 + resultRow(lane, i)) * N + n * 16] = c[m][n][i];
}

int main(int argc, char **argv) {
  readArguments(argc, argv);
  runHalfGemm("gemmMma",
              [](dim3 grid, half *A, half *B, float *C, int N, int K) {
                gemmMma<<<grid, THREADS>>>(A, B, C, N, K);
              });
}
