// Only kernels whose lanes wait for each other are scheduled in software.
//
// DEFINE: %{compile} = nvcc -Rpass=warpwave -S %s -o %t.s
// DEFINE: %{check} = FileCheck %s --implicit-check-not=remark:
// RUN: %{compile} --offload-arch=gfx1100 2>&1 | %{check}
// RUN: %{compile} --offload-arch=gfx90a 2>&1 | %{check} --check-prefixes=CHECK,WAVE64

// CHECK-DAG: remark: {{.*}} because lanes may spin until others of their wave write
__global__ void lock(int *mutex, int *count) {
  while (atomicCAS(mutex, 0, 1))
    ;
  ++*count;
  atomicExch(mutex, 0);
}

// CHECK-DAG: remark: {{.*}} because lanes may meet across the sides of a branch
__global__ void meet(int *out) {
  int t = threadIdx.x;
  out[t] = t & 1 ? __shfl_xor_sync(~0u, t, 1) : __shfl_xor_sync(~0u, 2 * t, 3);
}

// WAVE64-DAG: remark: {{.*}} because lanes may meet across the sides of a branch
__global__ void warpsMeet(int *out) {
  if (threadIdx.x < 32) {
    out[0] = 1;
    __syncthreads();
  } else {
    __syncthreads();
    out[1] = out[0];
  }
}

__global__ void warpsPart(int *out) {
  int t = threadIdx.x;
  out[t] =
      t / 32 % 2 ? __shfl_xor_sync(~0u, t, 1) : __shfl_xor_sync(~0u, 2 * t, 3);
}

// The device libraries' own loops wait for the host, not for other lanes.
__global__ void library(int **out) {
  printf("%d\n", threadIdx.x);
  out[threadIdx.x] = (int *)malloc(4);
}

__global__ void lookBack(volatile int *rows) {
  while (!rows[(blockIdx.x - 1) * size_t(256) + threadIdx.x])
    ;
  rows[blockIdx.x * size_t(256) + threadIdx.x] = 1;
}

__global__ void retry(int *product) {
  int old = *product, expected;
  do {
    expected = old;
    old = atomicCAS(product, expected, expected * threadIdx.x);
  } while (old != expected);
  atomicAdd(product, 1);
}

__global__ void waitForOtherBlocks(volatile int *flag) {
  if (threadIdx.x == 0)
    while (*flag != blockIdx.x)
      ;
  __syncthreads();
  *flag = blockIdx.x + 1;
}

// CHECK-DAG: warning: {{.*}} can deadlock in a function that is recursive or called through a pointer
__device__ void locked(int *mutex) {
  while (atomicCAS(mutex, 0, 1))
    ;
  atomicExch(mutex, 0);
}
__device__ void (*pointer)(int *) = locked;
__global__ void indirect(int *mutex) { pointer(mutex); }
