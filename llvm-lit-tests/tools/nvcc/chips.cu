// One binary carries every known chip and picks by the device's identity. On a
// mismatch it says what to add.
// REQUIRES: simulator
// RUN: nvcc --list-chips | sed 's/^/--offload-arch=/' > %t.options
// RUN: nvcc -optf %t.options %s -o %t
// RUN: warpwave inspect %t | sed -n 's/:$//p' | sort > %t.built
// RUN: nvcc --list-chips | sort | diff - %t.built
// RUN: env WARPWAVE_SIM=gfx942 %t | FileCheck %s
// CHECK: cudaSuccess 496

// RUN: nvcc --offload-arch=gfx1030,gfx1101 %s -o %t
// RUN: env WARPWAVE_SIM=gfx1100 %t 2>&1 | FileCheck %s --check-prefix=MISMATCH
// MISMATCH-DAG: gfx1030, gfx1101
// MISMATCH-DAG: --offload-arch=gfx1100
// MISMATCH-DAG: cudaErrorNoKernelImageForDevice

extern "C" int printf(const char *, ...);

__global__ void sumLanes(int *total) {
  int sum = __reduce_add_sync(~0u, int(fabsf(float(threadIdx.x % 32))));
  *total = __shfl_xor_sync(~0u, sum, 1);
}

int main() {
  int *device, total = 0;
  cudaMalloc(&device, sizeof total);
  sumLanes<<<1, 64>>>(device);
  cudaError_t status = cudaGetLastError();
  cudaMemcpy(&total, device, sizeof total, cudaMemcpyDeviceToHost);
  printf("%s %d\n", cudaGetErrorName(status), total);
}
