// A kernel is compiled for its block shape only if no other launch is possible.
//
// RUN: nvcc %s -o %t -Rpass=warpwave-launch-bounds -Xclang -fno-caret-diagnostics 2>&1 \
// RUN:   | FileCheck %s --check-prefixes=ALWAYS,WHOLE --implicit-check-not=remark
// RUN: %run %t | FileCheck %s
//
// Another file may launch what it can name.
// RUN: nvcc -c %s -o %t.o -Rpass=warpwave-launch-bounds -Xclang -fno-caret-diagnostics 2>&1 \
// RUN:   | FileCheck %s --check-prefix=ALWAYS --implicit-check-not=remark
//
// The device side misses a launch, so nvcc compiles again.
// RUN: nvcc -DHIDE %s -o %t && %run %t | FileCheck %s --check-prefixes=CHECK,HIDDEN

#include <cstdio>

__device__ void show(const char *name) {
  if (threadIdx.x == blockDim.x - 1 && threadIdx.y == blockDim.y - 1)
    printf("%s %ux%u\n", name, blockDim.x, blockDim.y);
}

// ALWAYS-DAG: bounds.cu:[[#@LINE+1]]:{{.*}} every launch has blocks of 16x4x1 threads
static __global__ void local() { show("local"); }
// ALWAYS-DAG: bounds.cu:[[#@LINE+1]]:{{.*}} every launch has blocks of at most 96 threads
static __global__ void twoShapes() { show("twoShapes"); }
// WHOLE-DAG: bounds.cu:[[#@LINE+1]]:{{.*}} blocks of 64x1x1 threads
__global__ void exported() { show("exported"); }
// WHOLE-DAG: bounds.cu:[[#@LINE+1]]:{{.*}} blocks of 40x1x1 threads
template <int> __global__ void instance() { show("instance"); }

static __global__ void byAddress() { show("byAddress"); }
static __global__ void assigned() { show("assigned"); }
static __global__ void captured() { show("captured"); }
static __global__ void aliased() { show("aliased"); }
static __global__ void byDefault() { show("byDefault"); }
static __global__ __launch_bounds__(32) void bounded() { show("bounded"); }

static void launchByDefault(int threads = 8) { byDefault<<<1, threads>>>(); }

int main() {
  int threads = 64;
  dim3 tile(16, 4), changed(8), inLambda(8), referenced(8);
  // CHECK: local 16x4
  [&] { local<<<tile.x / 16, tile>>>(); }();
  // CHECK: twoShapes 96x1
  // CHECK: twoShapes 8x8
  twoShapes<<<1, 96>>>();
  twoShapes<<<1, dim3(8, 8)>>>();
  // CHECK: exported 64x1
  exported<<<1, threads>>>();
  // CHECK: instance 40x1
  instance<0><<<1, 40>>>();

  // CHECK: byAddress 8x1
  // CHECK: byAddress 128x1
  byAddress<<<1, 8>>>();
  cudaLaunchKernel(byAddress, 1, 128, nullptr);
  // CHECK: assigned 8x3
  changed.y = 3;
  assigned<<<1, changed>>>();
  // CHECK: captured 9x1
  [&] { inLambda.x++; }();
  captured<<<1, inLambda>>>();
  // CHECK: aliased 10x1
  [&alias = referenced] { alias.x = 10; }();
  aliased<<<1, referenced>>>();
  // CHECK: byDefault 11x1
  launchByDefault(11);
#if defined(HIDE) && !defined(__CUDA_ARCH__)
  // HIDDEN: local 256x1
  local<<<1, 256>>>();
#endif
  cudaDeviceSynchronize();

  // CHECK: cudaSuccess
  // CHECK-NEXT: cudaErrorInvalid
  puts(cudaGetErrorName(cudaGetLastError()));
  bounded<<<1, 64>>>();
  puts(cudaGetErrorName(cudaGetLastError()));
}
