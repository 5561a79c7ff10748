// Device code calls the built-in function, not the program's own. NVIDIA's nvcc
// 13.0 shows the same by linking this file, though nothing defines missing().
// RUN: nvcc %s -o %t
// RUN: %run %t | FileCheck %s
// NO-TIDY: needs the plugin's rules

#include <cstdio>

extern __device__ int missing();

__device__ int __popc(unsigned) { return missing(); }
__device__ inline float fmaxf(float, float) { return missing(); }
__host__ __device__ inline unsigned __brev(unsigned) { return 7; }

__global__ void kernel(unsigned v) {
  printf("device %d %g %x\n", __popc(v), fmaxf(v, 2), __brev(v));
}

int main() {
  // CHECK: device 2 3 c0000000
  kernel<<<1, 1>>>(3);
  cudaDeviceSynchronize();
  // CHECK: host 7
  printf("host %u\n", __brev(3));
}
