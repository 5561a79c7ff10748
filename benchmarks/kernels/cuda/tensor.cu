//===- tensor.cu - A matrix product with mma.sync -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "half-gemm.h"

__device__ __forceinline__ void loadMatrices(uint32_t *r, const half *row) {
  uint32_t address = __cvta_generic_to_shared(row);
  asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0,%1,%2,%3}, [%4];"
               : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
               : "r"(address));
}

__device__ __forceinline__ void mma(float (&c)[4], const uint32_t (&a)[4],
                                    const uint32_t *b) {
  asm volatile("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 "
               "{%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"
               : "+f"(c[0]), "+f"(c[1]), "+f"(c[2]), "+f"(c[3])
               : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b[0]),
                 "r"(b[1]));
}

// Each of four warps makes a 32x32 quarter of the tile.
__global__ void gemmMma(const half *A, const half *B, float *C, int N, int K) {
  __shared__ __align__(16) Tile As, Bs;
  int warp = threadIdx.x / 32, lane = threadIdx.x % 32;
  int row = warp / 2 * 32, col = warp % 2 * 32;
  float c[2][4][4] = {};
  for (int k0 = 0; k0 < K; k0 += DEPTH) {
    loadTile(As, A + blockIdx.y * TILE * K + k0, K);
    loadTile(Bs, B + blockIdx.x * TILE * K + k0, K);
    __syncthreads();
#pragma unroll
    for (int k = 0; k < DEPTH; k += 16) {
      uint32_t a[2][4], b[8];
#pragma unroll
      for (int i = 0; i < 2; i++) {
        loadMatrices(a[i], &As[row + i * 16 + lane % 16][k + lane / 16 * 8]);
        loadMatrices(
            &b[4 * i],
            &Bs[col + i * 16 + lane / 16 * 8 + lane % 8][k + lane / 8 % 2 * 8]);
      }
#pragma unroll
      for (int m = 0; m < 2; m++)
#pragma unroll
        for (int n = 0; n < 4; n++)
          mma(c[m][n], a[m], &b[2 * n]);
    }
    __syncthreads();
  }
  C += (blockIdx.y * TILE + row + lane / 4) * N + blockIdx.x * TILE + col +
       lane % 4 * 2;
  for (int m = 0; m < 2; m++)
    for (int n = 0; n < 4; n++)
      for (int i = 0; i < 4; i++)
        C[(m * 16 + i / 2 * 8) * N + n * 8 + i % 2] = c[m][n][i];
}

int main(int argc, char **argv) {
  readArguments(argc, argv);
  runHalfGemm("gemmMma",
              [](dim3 grid, half *A, half *B, float *C, int N, int K) {
                gemmMma<<<grid, THREADS>>>(A, B, C, N, K);
              });
}
