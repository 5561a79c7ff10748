// -ftz, -fmad and --use_fast_math change results as CUDA documents.
// RUN: nvcc %s -o %t && %run %t | FileCheck %s -DDENORMAL=0x1p-140 -DFUSED=0x1p-26
// RUN: nvcc -ftz=true -fmad=false %s -o %t && %run %t | FileCheck %s -DDENORMAL=0x0p+0 -DFUSED=0x0p+0
// RUN: nvcc --use_fast_math %s -o %t && %run %t | FileCheck %s -DDENORMAL=0x0p+0 -DFUSED=0x1p-26
// CHECK: [[DENORMAL]] [[FUSED]]

extern "C" int printf(const char *, ...);

__global__ void compute(float tiny, float x, float nearSquare) {
  printf("%a %a\n", tiny * tiny, x * x - nearSquare);
}

int main() {
  compute<<<1, 1>>>(0x1p-70f, 1 + 0x1p-13f, 1 + 0x1p-12f);
  return cudaDeviceSynchronize();
}
