// Checks that kernels and the functions that they call take their place in the
// grid from the hidden parameter. The test plays the runtime, so that it need
// not run 2^32 threads: it hides the parameter's name, and passes one itself.
// DEFINE: %{load} = sed s/__warpwave_grid_piece/an_ordinary_parameter/ %t.cubin > %t.open \
// DEFINE:   && %run %t %t.open | FileCheck %s
// RUN: nvcc -I%support %s -lcuda -o %t
// RUN: nvcc -I%support -cubin --split-grids %s -o %t.cubin && %{load}
// RUN: nvcc -I%support -cubin --split-grids -G %s -o %t.cubin && %{load}
// RUN: nvcc -I%support -cubin -rdc=true %s -o %t.part.cubin
// RUN: nvcc -dlink -cubin --split-grids %t.part.cubin -o %t.cubin && %{load}
// CHECK: kernel: block 5000001 of 6000000x7x8, 3 wide
// CHECK: function: block 5000001, 7 high
//
// Device code alone has no such parameter, so that HIP can launch it.
// RUN: nvcc -I%support -cubin %s -o %t.cubin
// RUN: not %run %t %t.cubin wide 2>&1 | FileCheck %s --check-prefix=PLAIN
// PLAIN: place was not compiled for a grid that is 2^32 threads wide
#include "support.h"

#include <cuda.h>

__device__ __noinline__ void placeOfFunction(int axis) {
  printf("function: block %u, %u high\n", blockIdx.x,
         axis ? gridDim.y : gridDim.x);
}

extern "C" __global__ void place(char axis) {
  if (blockIdx.x != 5000001 || threadIdx.x != 0)
    return;
  printf("kernel: block %u of %ux%ux%u, %u wide\n", blockIdx.x, gridDim.x,
         gridDim.y, gridDim.z, blockDim.x);
  placeOfFunction(axis);
}

int main(int count, char **words) {
  CUmodule module;
  CUfunction function;
  CHECK(cudaSetDevice(0));
  CHECK(cuModuleLoad(&module, words[1]));
  CHECK(cuModuleGetFunction(&function, module, "place"));
  char axis = 1;
  unsigned piece[6] = {5000000, 3, 6000000, 7, 8};
  void *arguments[] = {&axis, piece};
  unsigned blocks = count > 2 ? 0x7fffffff : 2;
  CHECK(cuLaunchKernel(function, blocks, 1, 1, 3, 1, 1, 0, nullptr, arguments,
                       nullptr));
  CHECK(cuCtxSynchronize());
}
