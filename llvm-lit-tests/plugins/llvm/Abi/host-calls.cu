// Host code calls the shim, never HIP, and registers its kernels before the
// program's own constructors run.
// RUN: nvcc -c %s -o %t.o && llvm-nm -u %t.o | FileCheck %s --check-prefix=SYMBOLS --implicit-check-not=hip
// RUN: nvcc %t.o -o %t && %run %t | FileCheck %s
// SYMBOLS-DAG: __warpwaveRegisterFatBinary
// SYMBOLS-DAG: __warpwaveRegisterVar
// SYMBOLS-DAG: cudaLaunchKernel
// CHECK: 123

extern "C" int printf(const char *, ...);

__device__ unsigned result;

__device__ unsigned digits(const uint3 &index) {
  return index.x * 100 + index.y * 10 + index.z;
}

__global__ void record() { atomicMax(&result, digits(threadIdx)); }

static const bool launched = [] {
  record<<<1, dim3(2, 3, 4)>>>();
  return cudaLaunchKernel(record, 1, 1, nullptr) == cudaSuccess;
}();

int main() {
  unsigned value = 0;
  cudaMemcpyFromSymbol(&value, result, sizeof value);
  printf("%u\n", value);
  return launched ? 0 : 1;
}
