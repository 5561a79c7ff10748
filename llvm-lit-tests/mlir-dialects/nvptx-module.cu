// A whole module from Clang's NVPTX back end gives the host's results: calls, recursion, function
// pointers, structs by value, initializers with addresses, and debug directives.
//
// DEFINE: %{ptx} = clang++ -xc++ --target=nvptx64-nvidia-cuda -march=sm_86 -S %S/Inputs/kernels.h
// RUN: %{ptx} -O0 -g -o %t.0.ptx && %{ptx} -O2 -o %t.2.ptx
// RUN: nvcc -cubin %t.0.ptx -o %t.0.cubin && nvcc -cubin %t.2.ptx -o %t.2.cubin
// RUN: nvcc -I%support %s -lcuda -o %t && %run %t %t.0.cubin %t.2.cubin | FileCheck %s
// CHECK-COUNT-2: 64 of 64 agree

#include "Inputs/kernels.h"
#include "support.h"
#include <cuda.h>

int main(int argc, char **argv) {
  for (int i = 1; i < argc; ++i) {
    Buffer<u64> out(64);
    Shape shape = {4, 2.5, "cube"};
    CUmodule module;
    CUfunction kernel;
    void *arguments[] = {&out.ptr, &shape};
    CHECK(cuModuleLoad(&module, argv[i]));
    CHECK(cuModuleGetFunction(&kernel, module, "run"));
    CHECK(cuLaunchKernel(kernel, 1, 1, 1, 64, 1, 1, 0, nullptr, arguments,
                         nullptr));
    unsigned t = 0, agreeing = 0;
    for (u64 result : out.read())
      agreeing += result == compute(t++, shape);
    printf("%u of 64 agree\n", agreeing);
  }
}
