// Float, conversion and matrix instructions that ptxas refuses are errors.
// RUN: not nvcc -arch=sm_86 --offload-arch=gfx1100 -S %s -o %t 2>&1 | FileCheck %s --implicit-check-not=error:

__global__ void invalid(float *f, int *i) {
  // CHECK-DAG: .cu:[[@LINE+1]]:{{.*}} error: 'fma.f32' is not a form of 'fma'
  asm volatile("fma.f32 %0, %0, %0, %0;" : "+f"(*f));
  // CHECK-DAG: .cu:[[@LINE+1]]:{{.*}} error: 'cvt.s32.f32' is not a form of 'cvt'
  asm volatile("cvt.s32.f32 %0, %1;" : "=r"(*i) : "f"(*f));
  // CHECK-DAG: .cu:[[@LINE+1]]:{{.*}} error: 'cvt.sat.s32.s16' is not a form of 'cvt'
  asm volatile("cvt.sat.s32.s16 %0, %0;" : "+r"(*i));
  // CHECK-DAG: .cu:[[@LINE+1]]:{{.*}} error: 'add.bf16x2' needs sm_90
  asm volatile("add.bf16x2 %0, %0, %0;" : "+r"(*i));
  // CHECK-DAG: .cu:[[@LINE+1]]:{{.*}} error: 'ldmatrix{{.*}}' needs {{.*}}2
  asm volatile("ldmatrix.sync.aligned.m8n8.x2.shared.b16 {%0}, [%0];"
               : "+r"(*i));
  // CHECK-DAG: .cu:[[@LINE+1]]:{{.*}} error: {{.*}} its sparsity selector must be below 2
  asm volatile("mma.sp.sync.aligned.m16n8k32.row.col.s32.s8.s8.s32 "
               "{%0, %1, %2, %3}, {%0, %1}, {%2, %3}, {%0, %1, %2, %3}, %0, 2;"
               : "+r"(i[0]), "+r"(i[1]), "+r"(i[2]), "+r"(i[3]));
}
