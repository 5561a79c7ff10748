// The optimiser sees through PTX, but not through an empty asm.
//
// RUN: nvcc --offload-arch=gfx1100 -S %s -o - | FileCheck %s

// A pointer operand keeps its address space.
// CHECK-LABEL: provenance:
// CHECK-NOT: flat_
// CHECK: ds_add_rtn_u32
// CHECK-NOT: flat_
// CHECK: global_store_b32
extern "C" __global__ void provenance(int *out) {
  __shared__ int counts[64];
  int old;
  asm volatile("atom.add.u32 %0, [%1], 1;"
               : "=r"(old)
               : "l"(counts + threadIdx.x));
  asm volatile("st.u32 [%0], %1;" ::"l"(out), "r"(old));
}

// CHECK-LABEL: folded:
// CHECK: v_{{.*}}mov_b32 {{.*}}42
extern "C" __global__ void folded(int *out) {
  asm("mul.lo.s32 %0, %1, 7;" : "=r"(*out) : "r"(6));
}

// CHECK-LABEL: opaque:
// CHECK: ASMSTART
// CHECK: v_{{.*}}add_nc_u32
extern "C" __global__ void opaque(int *out) {
  int x = 6;
  asm volatile("// nothing" : "+r"(x));
  *out = x + 7;
}

// A shuffle's distance is a constant only after inlining and unrolling.
// CHECK-LABEL: unrolled:
// CHECK-NOT: ds_bpermute
// CHECK: v_permlanex16_b32
// CHECK-NOT: ds_bpermute
// CHECK: quad_perm:[1,0,3,2]
extern "C" __global__ void unrolled(int *out) {
  int x = out[threadIdx.x];
  for (int distance = 16; distance; distance /= 2)
    x += __shfl_xor_sync(~0u, x, distance);
  out[threadIdx.x] = x;
}
