// A construct without a counterpart is an error, not a call to another runtime.
// RUN: not nvcc -arch=gfx1100 -Xcompiler -fopenmp -c %s -o %t.o 2>&1 | FileCheck %s

// CHECK: unsupported.cu:[[@LINE+1]]:{{.*}} error: this OpenMP construct (__kmpc_taskloop) is not supported in a CUDA source
void clear(int *values) {
#pragma omp taskloop
  for (int i = 0; i < 8; i++)
    values[i] = 0;
}
