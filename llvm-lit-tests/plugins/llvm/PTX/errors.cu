// Wrong PTX is an error at its own line of the source, but only where a kernel reaches it.
//
// RUN: nvcc --offload-arch=gfx1100 -c %s -o %t.o
// RUN: nvcc --offload-arch=gfx1100 -G -c %s -o %t.o
// RUN: not nvcc --offload-arch=gfx1100 -DREACH -c %s -o %t.o 2>&1 | FileCheck %s

__device__ int wrong(int x) {
  // CHECK: errors.cu:[[#@LINE+5]]:{{[0-9]+}}: error: unknown PTX instruction 'frob'
  // CHECK-NEXT: "frob.b32 %0;"
  // CHECK-NEXT: ^
  // CHECK: note: in the PTX 'frob.b32 %0;'
  asm volatile("add.s32 %0, %0, 1;\n"
               "frob.b32 %0;"
               : "+r"(x));
  // CHECK: errors.cu:[[#@LINE+1]]:{{.*}} error: 'elect.sync' needs sm_90, but the target is sm_86
  asm volatile("elect.sync %0|_, -1;" : "=r"(x));
  // CHECK: errors.cu:[[#@LINE+1]]:{{.*}} error: 'cp.async.ca.shared.global' is not supported on gfx1100
  asm volatile("cp.async.ca.shared.global [%0], [0], 3;" ::"r"(x));
  // CHECK: errors.cu:[[#@LINE+1]]:{{.*}} error: 'ret' cannot leave an asm statement
  asm volatile("ret;");
  return x;
}

__global__ void kernel(int *out) {
#ifdef REACH
  *out = wrong(*out);
#endif
}
