// Checks conversions of C's printf that CUDA's lacks.
// RUN: nvcc %s -o %t && %run %t | FileCheck %s --strict-whitespace

#include <cstdio>

__global__ void formats() {
  printf("[%.*f] [%*.*s] [%*s] %d\n", 2, 0.126, 6, 2, "cut", -4, "l", 9);
  // CHECK: [0.13] [    cu] [l   ] 9
  printf("[%8.3s] [%%s] [%5s%%]\n", "rounded", "x");
  // CHECK-NEXT: [     rou] [%s] [    x%]
  printf("%zu %td %hhu %s\n", size_t(1) << 40, ptrdiff_t(-1), 257, "end");
  // CHECK-NEXT: 1099511627776 -1 1 end
}

int main() {
  formats<<<1, 1>>>();
  return cudaDeviceSynchronize();
}
