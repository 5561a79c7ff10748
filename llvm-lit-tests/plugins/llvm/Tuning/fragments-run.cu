// Products of small integers stay exact when their fragments are kept in AMD's
// layout, wherever the operands come from and however the warps part ways.
// RUN: nvcc -I%support %s -o %t && %run %t | FileCheck %s

#include "support.h"
#include <cuda_bf16.h>
#include <cuda_fp16.h>

// Each warp has a 16 x 64 A and a 16 x 64 B of its own, in rows of words.
constexpr int Warps = 4, RowWords = 32, Stride = RowWords + 4;

#define SUMS(c) "+" c(d[0]), "+" c(d[1]), "+" c(d[2]), "+" c(d[3])
#define DEEP "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b[0]), "r"(b[1])
#define OPERANDS " {%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"

struct Halves {
  using Element = __half;
  using Sum = float;
  static __device__ void mma(float *d, const u32 *a, const u32 *b) {
    asm("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32" OPERANDS
        : SUMS("f")
        : DEEP);
  }
};
struct ShallowHalves : Halves {
  static __device__ void mma(float *d, const u32 *a, const u32 *b) {
    for (int i = 0; i < 2; ++i)
      asm("mma.sync.aligned.m16n8k8.row.col.f32.f16.f16.f32"
          " {%0,%1,%2,%3}, {%4,%5}, {%6}, {%0,%1,%2,%3};"
          : SUMS("f")
          : "r"(a[2 * i]), "r"(a[2 * i + 1]), "r"(b[i]));
  }
};
struct HalfSums {
  using Element = __half;
  using Sum = __half;
  static __device__ void mma(__half *sums, const u32 *a, const u32 *b) {
    u32 *d = reinterpret_cast<u32 *>(sums);
    asm("mma.sync.aligned.m16n8k16.row.col.f16.f16.f16.f16"
        " {%0,%1}, {%2,%3,%4,%5}, {%6,%7}, {%0,%1};"
        : "+r"(d[0]), "+r"(d[1])
        : DEEP);
  }
};
struct BFloats {
  using Element = __nv_bfloat16;
  using Sum = float;
  static __device__ void mma(float *d, const u32 *a, const u32 *b) {
    asm("mma.sync.aligned.m16n8k16.row.col.f32.bf16.bf16.f32" OPERANDS
        : SUMS("f")
        : DEEP);
  }
};
struct Bytes {
  using Element = signed char;
  using Sum = int;
  static __device__ void mma(int *d, const u32 *a, const u32 *b) {
    asm("mma.sync.aligned.m16n8k32.row.col.s32.s8.s8.s32" OPERANDS
        : SUMS("r")
        : DEEP);
  }
};
struct ShallowBytes : Bytes {
  static __device__ void mma(int *d, const u32 *a, const u32 *b) {
    for (int i = 0; i < 2; ++i)
      asm("mma.sync.aligned.m16n8k16.row.col.s32.s8.s8.s32"
          " {%0,%1,%2,%3}, {%4,%5}, {%6}, {%0,%1,%2,%3};"
          : SUMS("r")
          : "r"(a[2 * i]), "r"(a[2 * i + 1]), "r"(b[i]));
  }
};

enum Option {
  Global = 1,      // Operands are read from global memory,
  Plain = 2,       // or from shared memory without ldmatrix.
  Transposed = 4,  // B is stored with k across its rows.
  Prefetched = 8,  // Operands are loaded one round ahead.
  Rescaled = 16,   // Odd rows of the sums are doubled in each round.
  Single = 32,     // Only the first eight columns are computed.
  PerWarp = 64,    // Warps run different numbers of rounds.
  Skipping = 128,  // Every other round of a warp adds nothing.
  Reset = 256,     // Some lanes clear their sums in each round.
  Clobbered = 512, // Half of B is overwritten once it is loaded.
};

__device__ u32 getShared(const u32 *p) { return __cvta_generic_to_shared(p); }

template <int Options>
__device__ void load(u32 (&a)[4], u32 (&b)[2][2], const u32 *global,
                     u32 (*tile)[Stride], int lane, int step) {
  if (Options & (Global | Plain)) {
    auto read = [&](int row, int word) {
      row += lane / 4, word += 8 * step + lane % 4;
      return Options & Global ? global[row * RowWords + word] : tile[row][word];
    };
    for (int i = 0; i < 4; ++i) {
      a[i] = read(i % 2 * 8, i / 2 * 4);
      b[i / 2][i % 2] = read(16 + i / 2 * 8, i % 2 * 4);
    }
    return;
  }
  asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0,%1,%2,%3}, [%4];"
               : "=r"(a[0]), "=r"(a[1]), "=r"(a[2]), "=r"(a[3])
               : "r"(getShared(&tile[lane % 16][8 * step + lane / 16 * 4])));
  for (int i = 0; i < 2; ++i) {
    if (Options & Transposed) {
      asm volatile("ldmatrix.sync.aligned.m8n8.x2.trans.b16 {%0,%1}, [%2];"
                   : "=r"(b[i][0]), "=r"(b[i][1])
                   : "l"(&tile[16 + lane % 16][8 * step + 4 * i]));
      continue;
    }
    u32 *row = &tile[16 + 8 * i + lane % 8][8 * step + lane / 8 % 2 * 4];
    asm volatile("ldmatrix.sync.aligned.m8n8.x2.shared.b16 {%0,%1}, [%2];"
                 : "=r"(b[i][0]), "=r"(b[i][1])
                 : "r"(getShared(row))
                 : "memory");
    if (Options & Clobbered) {
      __syncwarp();
      *row = 0;
    }
  }
}

template <class Kind, int Options>
__global__ void multiply(const u32 *operands, int *sums, int rounds) {
  __shared__ __align__(16) u32 tiles[Warps][32][Stride];
  int thread = threadIdx.y * blockDim.x + threadIdx.x;
  int warp = thread / 32, lane = thread % 32;
  operands += warp * 32 * RowWords;
  for (int row = 0; row < 32; ++row)
    tiles[warp][row][lane] = operands[row * RowWords + lane];
  __syncwarp();

  auto getSum = [&](int half, int i) -> int & {
    return sums[warp * 256 + (lane / 4 + i / 2 * 8) * 16 + half * 8 +
                lane % 4 * 2 + i % 2];
  };
  __align__(4) typename Kind::Sum d[2][4];
  for (int i = 0; i < 8; ++i)
    d[i / 4][i % 4] = getSum(i / 4, i % 4);

  u32 a[4], b[2][2];
  if (Options & Prefetched)
    load<Options>(a, b, operands, tiles[warp], lane, 0);
  for (int step = 0; step < (Options & PerWarp ? warp : rounds); ++step) {
    if (Options & Skipping && (step + warp) % 2)
      continue;
    if (!(Options & Prefetched))
      load<Options>(a, b, operands, tiles[warp], lane, step);
    if constexpr (Options & Rescaled)
      for (int i = 0; i < 8; ++i)
        d[i / 4][i % 4] *= 1 + lane / 4 % 2;
    if (Options & Reset && lane < 4 * step) {
      atomicAdd(&tiles[warp][0][RowWords], 1);
      memset(d, 0, sizeof(d));
    }
    Kind::mma(d[0], a, b[0]);
    if (!(Options & Single))
      Kind::mma(d[1], a, b[1]);
    if (Options & Prefetched)
      load<Options>(a, b, operands, tiles[warp], lane, (step + 1) % 4);
  }
  for (int i = 0; i < 8; ++i)
    getSum(i / 4, i % 4) = d[i / 4][i % 4];
}

template <class Kind, int Options> bool isRight(dim3 block, int rounds) {
  using Element = typename Kind::Element;
  constexpr int Depth = 32 / sizeof(Element), Row = 4 * Depth;
  std::vector<int> numbers = pattern<int>(Warps * 32 * Row, 1, -4, 4);
  std::vector<int> expected = pattern<int>(Warps * 256, 2, -9, 9);
  Buffer<Element> operands(
      std::vector<Element>(numbers.begin(), numbers.end()));
  Buffer<int> sums(expected);
  multiply<Kind, Options><<<1, block>>>((u32 *)operands.ptr, sums, rounds);

  for (int i = 0; i < int(block.x * block.y * 8); ++i) {
    int warp = i / 256, m = i / 16 % 16, n = i % 16;
    const int *a = &numbers[warp * 32 * Row], *b = a + 16 * Row;
    for (int step = 0; step < (Options & PerWarp ? warp : rounds); ++step) {
      if (Options & Skipping && (step + warp) % 2)
        continue;
      expected[i] *= Options & Rescaled ? 1 + m % 2 : 1;
      expected[i] *= !(Options & Reset && m % 8 < step);
      for (int k = 0; k < (Options & Single && n >= 8 ? 0 : Depth); ++k)
        expected[i] += a[m * Row + step * Depth + k] *
                       b[step * Depth +
                         (Options & Transposed ? k * Row + n : n * Row + k)];
    }
  }
  return sums.read() == expected;
}

// Blocks fill their waves or do not, and a warp may span rows of threads.
template <class Kind, int Options = 0> void check(const char *label) {
  bool right = isRight<Kind, Options>(128, 4) & isRight<Kind, Options>(96, 3) &
               isRight<Kind, Options>({16, 4}, 0) &
               isRight<Kind, Options>({8, 8}, 2);
  printf("%s: %s\n", label, right ? "right" : "wrong");
}

int main() {
  check<Halves>("ldmatrix");
  check<Halves, Global | Prefetched>("global");
  check<Halves, Plain | Rescaled>("plain");
  check<Halves, Transposed | Prefetched>("transposed");
  check<Halves, Single | PerWarp>("single");
  check<Halves, Skipping>("skipping");
  check<Halves, Reset | Clobbered>("reset");
  check<ShallowHalves>("k8");
  check<HalfSums, Transposed>("half sums");
  check<HalfSums, Single | Global>("single half sums");
  check<BFloats, Single | Transposed>("bf16");
  check<Bytes, Rescaled>("bytes");
  check<ShallowBytes, Plain>("k16 bytes");
  // CHECK-COUNT-13: : right
}
