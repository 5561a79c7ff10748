// A barrier empties the first-level cache only if global memory may have changed.
// RUN: nvcc -S -arch=gfx1100 -Rpass=warpwave-barriers %s -o - 2>%t | FileCheck %s
// RUN: FileCheck %s --check-prefix=REMARK --implicit-check-not=remark: < %t
// RUN: nvcc -S -arch=gfx1100 --no-tuning=barriers %s -o - | FileCheck %s --check-prefix=OFF

__shared__ int cells[256];

// CHECK-LABEL: {{^}}writesLast:
// CHECK: ds_store
// CHECK: s_waitcnt lgkmcnt(0)
// CHECK-NEXT: s_barrier
// CHECK-NOT: buffer_gl0_inv
// OFF-LABEL: {{^}}writesLast:
// OFF: s_barrier
// OFF-NEXT: buffer_gl0_inv
// OFF-LABEL: {{^}}writesFirst:
// REMARK: remark: nothing is written to global memory before a barrier
extern "C" __global__ void writesLast(int *p) {
  cells[threadIdx.x] = p[threadIdx.x];
  __syncthreads();
  p[threadIdx.x] = cells[threadIdx.x ^ 64];
}

// CHECK-LABEL: {{^}}writesFirst:
// CHECK: buffer_gl0_inv
extern "C" __global__ void writesFirst(int *p) {
  p[threadIdx.x] = 1;
  __syncthreads();
  p[threadIdx.x + 256] = p[threadIdx.x ^ 64];
}

// CHECK-LABEL: {{^}}writesInLoop:
// CHECK: buffer_gl0_inv
extern "C" __global__ void writesInLoop(int *p, int rounds) {
  for (int i = 0; i < rounds; ++i) {
    __syncthreads();
    p[i * 256 + 256 + threadIdx.x] = p[i * 256 + (threadIdx.x ^ 64)];
  }
}

// One thread learns that another block has written, and tells the others.
// CHECK-LABEL: {{^}}waitsForFlag:
// CHECK: buffer_gl0_inv
extern "C" __global__ void waitsForFlag(int *p, volatile int *flag) {
  while (threadIdx.x == 0 && !*flag)
    continue;
  __syncthreads();
  p[threadIdx.x] += 1;
}
