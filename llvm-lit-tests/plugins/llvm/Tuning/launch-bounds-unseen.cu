// The shim refuses a launch that does not fit the inferred shape. To get one,
// this test tells the plugin that it sees the whole program when it does not.
//
// RUN: nvcc -c %s -o %t.o -Xclang -fplugin-arg-warpwave-whole-program
// RUN: nvcc -DMAIN %s %t.o -o %t
// RUN: %run %t 2>&1 | FileCheck %s

#include <cstdio>

__global__ void kernel();

#ifdef MAIN
int main() {
  // CHECK: was compiled only for blocks of 8x8x1 threads
  // CHECK: cudaErrorInvalidValue
  kernel<<<1, 64>>>();
  puts(cudaGetErrorName(cudaGetLastError()));
}
#else
__global__ void kernel() {}
void launch() { kernel<<<1, dim3(8, 8)>>>(); }
#endif
