// A matrix product is right when its warp is alone in the block, is the odd one
// out, or shares a wave with a warp that keeps other values in its registers.
// RUN: nvcc -I%support %s -o %t && %run %t | FileCheck %s

#include "support.h"

// Warp w adds the product of a 16x8 A and an 8x8 B to its sums counts[w] times.
__global__ void repeatProduct(const int *a, const int *b, const int *counts,
                              float *sums) {
  int warp = threadIdx.x / 32, group = threadIdx.x % 32 / 4;
  int pair = threadIdx.x % 4 * 2;
  auto pack = [&](const int *line) {
    unsigned halves;
    asm("cvt.rn.f16x2.f32 %0, %1, %2;"
        : "=r"(halves)
        : "f"(float(line[pair + 1])), "f"(float(line[pair])));
    return halves;
  };
  float *top = sums + warp * 128 + group * 8 + pair, *bottom = top + 64;
  float d[4] = {top[0], top[1], bottom[0], bottom[1]};
  for (int i = 0; i < counts[warp]; ++i)
    asm volatile("mma.sync.aligned.m16n8k8.row.col.f32.f16.f16.f32 "
                 "{%0, %1, %2, %3}, {%4, %5}, {%6}, {%0, %1, %2, %3};"
                 : "+f"(d[0]), "+f"(d[1]), "+f"(d[2]), "+f"(d[3])
                 : "r"(pack(a + group * 8)), "r"(pack(a + 64 + group * 8)),
                   "r"(pack(b + group * 8)));
  top[0] = d[0], top[1] = d[1], bottom[0] = d[2], bottom[1] = d[3];
}

static void check(const char *label, const std::vector<int> &counts) {
  std::vector<int> a = pattern<int>(128, 1, -5, 5),
                   b = pattern<int>(64, 2, -5, 5);
  std::vector<float> expected = pattern<float>(128 * counts.size(), 3, -9, 9);
  Buffer<int> deviceA(a), deviceB(b), deviceCounts(counts);
  Buffer<float> sums(expected);
  repeatProduct<<<1, 32 * counts.size()>>>(deviceA, deviceB, deviceCounts,
                                           sums);
  for (size_t i = 0; i < expected.size(); ++i)
    for (int k = 0; k < 8; ++k)
      expected[i] +=
          counts[i / 128] * a[i % 128 / 8 * 8 + k] * b[i % 8 * 8 + k];
  printf("%s: %s\n", label, sums.read() == expected ? "right" : "wrong");
}

int main() {
  // CHECK: alone: right
  check("alone", {2});
  // CHECK: odd: right
  check("odd", {1, 1, 1});
  // CHECK: apart: right
  check("apart", {0, 3, 4, 1});
}
