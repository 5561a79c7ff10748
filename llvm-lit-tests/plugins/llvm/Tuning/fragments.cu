// A loop of mma.sync on ldmatrix's operands has wide loads, one matrix
// instruction for each pair, and no shuffle.
// RUN: nvcc -S -arch=gfx1100 -Rpass=warpwave-fragments %s -o - 2>%t | FileCheck %s --check-prefix=RDNA3
// RUN: FileCheck %s --check-prefix=REMARK < %t
// RUN: nvcc -S -arch=gfx90a %s -o - | FileCheck %s --check-prefix=CDNA
// RUN: nvcc -S -arch=gfx1100 --no-tuning=fragments %s -o - | FileCheck %s --check-prefix=OFF

// REMARK: remark: kept the fragments of 1 tile in AMD's layout; loops still shuffle 0 of their operands

// RDNA3: Inner Loop Header
// RDNA3-NOT: ds_bpermute
// RDNA3-COUNT-4: ds_load_b128
// RDNA3-NOT: {{ds_bpermute|v_mov}}
// RDNA3: v_wmma_f32_16x16x16_f16
// RDNA3-NOT: {{ds_bpermute|v_mov|v_wmma}}
// RDNA3: s_cbranch

// CDNA: ds_read_b64
// CDNA-NOT: {{ds_bpermute|s_cbranch}}
// CDNA: v_mfma_f32_16x16x16f16
// CDNA-NOT: {{ds_bpermute|s_cbranch}}
// CDNA: v_mfma_f32_16x16x16f16
// CDNA-NOT: {{ds_bpermute|v_mfma}}
// CDNA: s_cbranch

// OFF-COUNT-2: v_wmma

__device__ void load(unsigned (&r)[4], const void *row) {
  asm volatile("ldmatrix.sync.aligned.m8n8.x4.b16 {%0,%1,%2,%3}, [%4];"
               : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3])
               : "l"(row));
}

__global__ void multiply(float4 *out, int depth) {
  extern __shared__ uint4 rows[];
  float4 d[2] = {};
  for (int k = 0; k < depth; ++k) {
    unsigned a[4], b[4];
    load(a, &rows[k * 64 + threadIdx.x % 32]);
    load(b, &rows[k * 64 + threadIdx.x % 32 + 32]);
    for (int i = 0; i < 2; ++i)
      asm("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32"
          " {%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"
          : "+f"(d[i].x), "+f"(d[i].y), "+f"(d[i].z), "+f"(d[i].w)
          : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b[2 * i]),
            "r"(b[2 * i + 1]));
  }
  out[2 * threadIdx.x] = d[0];
  out[2 * threadIdx.x + 1] = d[1];
}
