// Two kernels as libraries write them stay exact with fragments in AMD's layout:
// a GEMM with swizzled, double-buffered tiles, and attention's chain of products.
// Their launches show the shape of the block.
// RUN: nvcc -I%support %s -o %t && %run %t | FileCheck %s

#include "support.h"
#include <cuda_fp16.h>

constexpr int Rows = 64, Columns = 16, Depth = 192, Chunks = 4;

__device__ void load(u32 (&r)[4], const void *row) {
  asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0,%1,%2,%3}, [%4];"
               : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
               : "r"(u32(__cvta_generic_to_shared(row))));
}

__device__ int swizzle(int row, int chunk) {
  return row * Chunks + (chunk ^ row / 2 % Chunks);
}

template <bool IsSigned>
constexpr char TypeName[] = {IsSigned ? 's' : 'u', '8', 0};

// C = A * B, of bytes. Warps from `warps` on do nothing.
template <bool IsSigned>
__global__ void gemm(const uint4 *a, const uint4 *b, int *c, int stages,
                     int warps) {
  __shared__ uint4 tiles[2][(Rows + Columns) * Chunks];
  int warp = threadIdx.x / 32, lane = threadIdx.x % 32;
  auto fetch = [&](int stage) {
    for (int i = threadIdx.x; i < (Rows + Columns) * Chunks; i += blockDim.x) {
      int row = i / Chunks;
      tiles[stage % 2][swizzle(row, i % Chunks)] =
          (row < Rows
               ? a + row * Depth / 16
               : b + (row - Rows) * Depth / 16)[stage * Chunks + i % Chunks];
    }
  };
  int d[2][4] = {};
  fetch(0);
  for (int stage = 0; stage < stages; ++stage) {
    __syncthreads();
    if (stage + 1 < stages)
      fetch(stage + 1);
#pragma unroll 1
    for (int k = 0; k < (warp < warps ? Chunks : 0); k += 2) {
      u32 x[4], y[4];
      load(x, &tiles[stage % 2][swizzle(warp * 16 + lane % 16, k + lane / 16)]);
      load(y, &tiles[stage % 2][swizzle(Rows + lane % 16, k + lane / 16)]);
      for (int n = 0; n < 2; ++n)
        asm("mma.sync.aligned.m16n8k32.row.col.s32.%10.s8.s32"
            " {%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"
            : "+r"(d[n][0]), "+r"(d[n][1]), "+r"(d[n][2]), "+r"(d[n][3])
            : "r"(x[0]), "r"(x[1]), "r"(x[2]), "r"(x[3]), "r"(y[n]),
              "r"(y[n + 2]), "C"(TypeName<IsSigned>));
    }
  }
  for (int i = 0; i < 8; ++i)
    c[(warp * 16 + lane / 4 + i / 2 % 2 * 8) * Columns + i / 4 * 8 +
      lane % 4 * 2 + i % 2] = d[i / 4][i % 4];
}

template <bool IsSigned> void checkGemm(int warps) {
  auto a = pattern<u8>(Rows * Depth, 1, 0, 255);
  auto b = pattern<signed char>(Columns * Depth, 2, -128, 127);
  Buffer<u8> deviceA(a);
  Buffer<signed char> deviceB(b);
  Buffer<int> c(Rows * Columns);
  gemm<IsSigned><<<1, 128>>>((uint4 *)deviceA.ptr, (uint4 *)deviceB.ptr, c,
                             Depth / 64, warps);
  std::vector<int> expected(Rows * Columns);
  for (int i = 0; i < warps * 16 * Columns; ++i)
    for (int k = 0; k < Depth; ++k) {
      u8 bits = a[i / Columns * Depth + k];
      expected[i] +=
          (IsSigned ? (signed char)bits : bits) * b[i % Columns * Depth + k];
    }
  printf("gemm: %s\n", c.read() == expected ? "right" : "wrong");
}

__device__ void mma(float (&d)[4], const u32 (&a)[4], u32 b0, u32 b1) {
  asm("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32"
      " {%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"
      : "+f"(d[0]), "+f"(d[1]), "+f"(d[2]), "+f"(d[3])
      : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b0), "r"(b1));
}

constexpr int Head = 32, Blocks = 3;

// For each block of 16 keys, O = O * (1 + row % 3) + max(Q * K, 0) * V.
__global__ void attend(const half (*in)[Head], float *out, int blocks) {
  __shared__ __align__(16) half rows[Rows + 2 * 16 * Blocks][Head];
  int warp = threadIdx.x / 32, lane = threadIdx.x % 32;
  for (int row = warp; row < Rows + 2 * 16 * Blocks; row += 4)
    rows[row][lane] = in[row][lane];
  __syncthreads();
  auto loadTile = [&](u32(&r)[4], int row, int k) {
    load(r, &rows[row + lane % 16][16 * k + lane / 16 * 8]);
  };
  u32 q[2][4], keys[2][4], values[4], p[4];
  for (int k = 0; k < 2; ++k)
    loadTile(q[k], warp * 16, k);
  float o[2][4] = {};
  for (int block = 0; block < blocks; ++block) {
    float s[2][4] = {};
    for (int k = 0; k < 2; ++k)
      loadTile(keys[k], Rows + 32 * block, k);
    for (int n = 0; n < 2; ++n)
      for (int k = 0; k < 2; ++k)
        mma(s[n], q[k], keys[k][n], keys[k][n + 2]);
    for (int i = 0; i < 4; ++i)
      p[i] = __builtin_bit_cast(
          u32, __floats2half2_rn(fmaxf(s[i / 2][i % 2 * 2], 0),
                                 fmaxf(s[i / 2][i % 2 * 2 + 1], 0)));
    loadTile(values, Rows + 32 * block + 16, 0);
    for (int n = 0; n < 2; ++n) {
      for (int i = 0; i < 4; ++i)
        o[n][i] *= 1 + (lane / 4 + i / 2 * 8) % 3;
      mma(o[n], p, values[n], values[n + 2]);
    }
  }
  for (int i = 0; i < 8; ++i)
    out[(warp * 16 + lane / 4 + i / 2 % 2 * 8) * 16 + i / 4 * 8 + lane % 4 * 2 +
        i % 2] = o[i / 4][i % 4];
}

void checkAttention() {
  auto numbers = pattern<int>((Rows + 32 * Blocks) * Head, 3, -3, 3);
  auto at = [&](int row, int column) { return numbers[row * Head + column]; };
  Buffer<half> in(std::vector<half>(numbers.begin(), numbers.end()));
  Buffer<float> out(Rows * 16);
  attend<<<1, 128>>>((half(*)[Head])in.ptr, out, Blocks);
  std::vector<float> expected(Rows * 16);
  for (int i = 0; i < Rows * 16; ++i)
    for (int first = Rows; first < Rows + 32 * Blocks; first += 32) {
      expected[i] *= 1 + i / 16 % 16 % 3;
      for (int key = 0; key < 16; ++key) {
        int score = 0;
        for (int k = 0; k < Head; ++k)
          score += at(i / 16, k) * at(first + key, k);
        expected[i] += std::max(score, 0) * at(first + 16 + i % 16, key);
      }
    }
  printf("attention: %s\n", out.read() == expected ? "right" : "wrong");
}

int main() {
  // CHECK-COUNT-3: gemm: right
  checkGemm<true>(4);
  checkGemm<true>(3);
  checkGemm<false>(1);
  // CHECK: attention: right
  checkAttention();
}
