// Products are fused with their sums on every chip, also where LLVM would pair
// them, unless -fmad=false forbids it.
//
// RUN: nvcc -I%support %s -o %t && %run %t | FileCheck %s --check-prefix=FUSED
// RUN: nvcc -I%support %s -o %t -fmad=false && %run %t | FileCheck %s --check-prefix=ROUNDED

#include "support.h"

__global__ void combine(const float *__restrict__ a,
                        const float *__restrict__ b, float *__restrict__ out) {
  int i = threadIdx.x;
  a += i, b += i;
  float sum = out[i];
  for (int k = 0; k < 4; k++)
    sum += a[k] * b[k];
  out[i] = sum;
  out[i + 1] = a[4] * b[4] - 1;
  out[i + 2] = 1 - a[5] * b[5];
}

int main() {
  // The product is 1 - 2^-26, which rounds to 1.
  float up = 1 + 0x1p-13f, down = 1 - 0x1p-13f;
  Buffer<float> a({up, 0, 0, 0, up, up}), b({down, 0, 0, 0, down, down}),
      out({-1, 0, 0});
  combine<<<1, 1>>>(a, b, out);
  // FUSED: -0x1p-26 -0x1p-26 0x1p-26
  // ROUNDED: 0x0p+0 0x0p+0 0x0p+0
  for (float value : out.read())
    printf("%a ", value);
}
