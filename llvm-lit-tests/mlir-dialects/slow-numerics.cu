// Float and matrix instructions that have no fast AMD code say so on request.
// RUN: nvcc --offload-arch=gfx1100 -Rpass=warpwave -lineinfo -S %s -o %t 2>&1 | FileCheck %s --implicit-check-not=remark:

__global__ void slow(float *f, double *d) {
  asm("div.rn.f32 %0, %0, %1;" : "+f"(f[0]) : "f"(f[1]));
  asm("add.rz.f32 %0, %0, %1;" : "+f"(f[0]) : "f"(f[1]));

  // CHECK-DAG: .cu:[[@LINE+1]]:{{.*}} remark: 'div.rz.f32' is slow on gfx1100: it is computed in double precision
  asm("div.rz.f32 %0, %0, %1;" : "+f"(f[0]) : "f"(f[1]));

  // CHECK-DAG: .cu:[[@LINE+1]]:{{.*}} remark: 'mma.sync{{.*}}.f64' is slow on gfx1100: no matrix unit takes it
  asm("mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 "
      "{%0, %1}, {%2}, {%3}, {%0, %1};"
      : "+d"(d[0]), "+d"(d[1])
      : "d"(d[2]), "d"(d[3]));
}
