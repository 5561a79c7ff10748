// Checks ldmatrix and mma.sync fragment layouts and products, with small
// integers so that results are exact.
// RUN: nvcc -I%support %s -o %t && %run %t | diff %S/ptx-ldmatrix-mma.out -
// RUN: nvcc -G -I%support %s -o %t && %run %t | diff %S/ptx-ldmatrix-mma.out -

#include "support.h"
#include <cuda_bf16.h>
#include <cuda_fp16.h>

__device__ u32 sharedAddress(const void *p) {
  return (u32)__cvta_generic_to_shared(p);
}

// Each warp multiplies its own 16x16 A by a 16x8 B, both row-major.
__global__ void tileProduct(const int *a, const int *b, int *c) {
  __shared__ __align__(16) __half sa[2][16][16], sb[16][8];
  int warp = threadIdx.x / 32, lane = threadIdx.x % 32;
  for (int i = threadIdx.x; i < 512; i += 64)
    sa[i / 256][i / 16 % 16][i % 16] = __int2half_rn(a[i]);
  for (int i = threadIdx.x; i < 128; i += 64)
    sb[i / 8][i % 8] = __int2half_rn(b[i]);
  __syncthreads();
  u32 fa[4], fb[2];
  float d[4] = {};
  asm volatile(
      "ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%4];"
      : "=r"(fa[0]), "=r"(fa[1]), "=r"(fa[2]), "=r"(fa[3])
      : "r"(sharedAddress(&sa[warp][lane % 16][lane / 16 * 8]))
      : "memory");
  asm volatile("ldmatrix.sync.aligned.m8n8.x2.trans.shared.b16 {%0, %1}, [%2];"
               : "=r"(fb[0]), "=r"(fb[1])
               : "r"(sharedAddress(sb[lane % 16]))
               : "memory");
  asm volatile("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {%0, %1, %2, "
               "%3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
               : "+f"(d[0]), "+f"(d[1]), "+f"(d[2]), "+f"(d[3])
               : "r"(fa[0]), "r"(fa[1]), "r"(fa[2]), "r"(fa[3]), "r"(fb[0]),
                 "r"(fb[1]));
  for (int i = 0; i < 4; i++)
    c[warp * 128 + (lane / 4 + i / 2 * 8) * 8 + lane % 4 * 2 + i % 2] =
        (int)d[i];
}

__device__ u32 halves(int x, int y) {
  return __half_as_ushort(__int2half_rn(x)) |
         (u32)__half_as_ushort(__int2half_rn(y)) << 16;
}
__device__ u32 bfloats(int x, int y) {
  return __float_as_uint((float)x) >> 16 | __float_as_uint((float)y);
}

#define MMA(SHAPE, T, REG, ...)                                                \
  {                                                                            \
    T d[4] = {T(v[12]), T(v[13]), T(v[14]), T(v[15])};                         \
    u32 f[6];                                                                  \
    for (int i = 0; i < 6; i++)                                                \
      f[i] = __VA_ARGS__;                                                      \
    asm volatile(                                                              \
        "mma.sync.aligned." SHAPE                                              \
        " {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"     \
        : "+" REG(d[0]), "+" REG(d[1]), "+" REG(d[2]), "+" REG(d[3])           \
        : "r"(f[0]), "r"(f[1]), "r"(f[2]), "r"(f[3]), "r"(f[4]), "r"(f[5]));   \
    for (int i = 0; i < 4; i++)                                                \
      out[i] = (int)d[i];                                                      \
    out += 256;                                                                \
  }

// Fills the fragments directly and records each lane's share of the result.
__global__ void fragments(const int *in, int *out) {
  const int *v = in + 16 * threadIdx.x;
  out += 4 * threadIdx.x;
  MMA("m16n8k16.row.col.f32.bf16.bf16.f32", float, "f",
      bfloats(v[2 * i], v[2 * i + 1]))
  MMA("m16n8k8.row.col.f32.tf32.tf32.f32", float, "f",
      __float_as_uint((float)v[i]))
  MMA("m16n8k32.row.col.s32.s8.s8.s32", int, "r", (u32)v[i] * 0x9e3779b9u)
  u32 d0 = halves(v[6], v[7]), d1 = halves(v[8], v[9]);
  asm volatile("mma.sync.aligned.m16n8k8.row.col.f16.f16.f16.f16 {%0, %1}, "
               "{%2, %3}, {%4}, {%0, %1};"
               : "+r"(d0), "+r"(d1)
               : "r"(halves(v[0], v[1])), "r"(halves(v[2], v[3])),
                 "r"(halves(v[4], v[5])));
  for (int i = 0; i < 4; i++)
    out[i] =
        __half2int_rn(__ushort_as_half((u16)((i < 2 ? d0 : d1) >> i % 2 * 16)));
}

int main() {
  std::vector<int> a = pattern<int>(512, 1, -5, 5),
                   b = pattern<int>(128, 2, -5, 5), want(256);
  for (int i = 0; i < 256; i++)
    for (int k = 0; k < 16; k++)
      want[i] += a[i / 8 * 16 + k] * b[k * 8 + i % 8];
  Buffer<int> da(a), db(b), dc(256), in(pattern<int>(1024, 3, -6, 6)),
      out(4 * 256);
  tileProduct<<<1, 64>>>(da, db, dc);
  show("ldmatrix and m16n8k16 f16", dc.read());
  printf("equals the host product: %d\n", dc.read() == want);
  fragments<<<1, 64>>>(in, out);
  showRows(out.read(), 256,
           {"m16n8k16 bf16", "m16n8k8 tf32", "m16n8k32 s8",
            "m16n8k8 f16 accumulator"});
  return 0;
}
