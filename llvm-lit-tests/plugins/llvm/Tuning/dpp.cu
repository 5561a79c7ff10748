// Reductions and scans stay out of the LDS crossbar where their lanes allow.
// RUN: nvcc -S -arch=gfx1100 -Rpass=warpwave-dpp %s -o %t.s 2>%t.remarks
// RUN: FileCheck %s --check-prefixes=CHECK,RDNA < %t.s
// RUN: FileCheck %s --check-prefix=REMARK < %t.remarks
// RUN: nvcc -S -arch=gfx90a %s -o - | FileCheck %s --check-prefixes=CHECK,CDNA
// RUN: nvcc -S -arch=gfx1100 --no-tuning=dpp %s -o - | FileCheck %s --check-prefix=OFF

// OFF-NOT: row_sh

__device__ __forceinline__ float sum(float x) {
  for (int d = 16; d; d /= 2)
    x += __shfl_down_sync(~0u, x, d);
  return x;
}

// CHECK-LABEL: {{^}}broadcast:
// CHECK-NOT: ds_bpermute
// CHECK: v_add_f32_dpp {{.*}} row_shl:8
// CHECK: v_add_f32_dpp {{.*}} row_shl:4
// CHECK-NOT: ds_bpermute
// REMARK: serve only the lanes whose results are used [
extern "C" __global__ void broadcast(float *p) {
  p[threadIdx.x] = __shfl_sync(~0u, sum(p[threadIdx.x]), 0);
}

// Blocks of another shape compute the sum again, out of the way.
// CHECK-LABEL: {{^}}firstLane:
// CHECK-NOT: ds_bpermute
// CHECK: v_add_f32_dpp {{.*}} row_shl:8
// CHECK: s_endpgm
// CHECK: ds_bpermute
// REMARK: are used, if blockDim.x is a multiple of 32
extern "C" __global__ void firstLane(float *p) {
  float total = sum(p[threadIdx.x]);
  if (threadIdx.x % 32 == 0)
    p[threadIdx.x] = total;
}

// CHECK-LABEL: {{^}}everyLane:
// CHECK-NOT: row_shl
extern "C" __global__ void everyLane(float *p) {
  p[threadIdx.x] = sum(p[threadIdx.x]);
}

// CHECK-LABEL: {{^}}scan:
// CHECK-NOT: ds_
// CHECK-COUNT-4: v_add_{{(nc_)?}}u32_dpp {{.*}} row_shr:
// RDNA: v_permlanex16
// CDNA: v_add_u32_dpp {{.*}} row_bcast:15 row_mask:0xa
// CHECK-NOT: ds_
// CHECK: s_endpgm
// REMARK: the scan adds within rows of lanes, by DPP [
extern "C" __global__ void scan(int *p) {
  int x = p[threadIdx.x];
  for (int d = 1; d < 32; d *= 2)
    asm volatile("{ .reg .b32 y; .reg .pred p;"
                 "shfl.sync.up.b32 y|p, %0, %1, 0, -1;"
                 "@p add.s32 y, y, %0; mov.b32 %0, y; }"
                 : "+r"(x)
                 : "r"(d));
  p[threadIdx.x] = x;
}
