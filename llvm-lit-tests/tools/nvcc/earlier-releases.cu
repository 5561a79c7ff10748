// Checks that what earlier releases stored still links, loads and runs.
// REQUIRES: gfx1100
// DEFINE: %{old} = %S/Inputs/release-0.1.0
// RUN: nvcc -I%support -dc %s -o %t.o
// RUN: nvcc %t.o %{old}/stored.o -lcuda -o %t
// RUN: %run %t %{old}/stored.cubin %{old}/stored.ptx | FileCheck %s --check-prefixes=CHECK,MODULE
// RUN: nvcc %t.o %{old}/relocatable.o -lcuda -o %t && %run %t | FileCheck %s
#include "support.h"

#include <cuda.h>

void launchTotal(int *sums, int factor);

static void show(const char *what, int *sums) {
  CHECK(cudaDeviceSynchronize());
  printf("%s: %d %d\n", what, sums[0], sums[1]);
  sums[0] = sums[1] = 0;
}

int main(int count, char **files) {
  int *sums, factor = 3;
  CHECK(cudaMallocManaged(&sums, 2 * sizeof(int)));
  launchTotal(sums, factor);
  show("object", sums);
  // Three times the sums of 0 to 31 and of 32 to 63, plus two.
  // CHECK: object: 1490 4562

  for (int i = 1; i < count; i++) {
    CUmodule module;
    CUfunction total;
    void *arguments[] = {&sums, &factor};
    CHECK(cuModuleLoad(&module, files[i]));
    CHECK(cuModuleGetFunction(&total, module, "total"));
    CHECK(cuLaunchKernel(total, 2, 1, 1, 32, 1, 1, 0, nullptr, arguments,
                         nullptr));
    show("module", sums);
  }
  // MODULE-COUNT-2: module: 1490 4562
}
