// Checks PTX loads and stores in each state space, cvta, isspacep and 32-bit
// shared addresses.
// RUN: nvcc -I%support %s -o %t && %run %t | diff %S/ptx-address-spaces.out -
// RUN: nvcc -G -I%support %s -o %t && %run %t | diff %S/ptx-address-spaces.out -

#include "support.h"

constexpr int N = 64;
__constant__ u32 squares[8] = {0, 1, 4, 9, 16, 25, 36, 49};
__device__ u32 namedGlobal[4] = {11, 22, 33, 44};

__device__ __noinline__ u32 spaces(const void *p) {
  u32 r;
  asm("{ .reg .pred g, s, l; .reg .u32 t; isspacep.global g, %1; "
      "isspacep.shared s, %1; isspacep.local l, %1;\n"
      "selp.u32 t, 1, 0, g; @s or.b32 t, t, 2; @l or.b32 t, t, 4; mov.u32 %0, "
      "t; }"
      : "=r"(r)
      : "l"(p));
  return r;
}

#define LOAD(TEXT, ...)                                                        \
  do {                                                                         \
    asm volatile(TEXT : "=r"(r) : __VA_ARGS__ : "memory");                     \
    *out = r, out += N;                                                        \
  } while (0)

__global__ void access(const u32 *in, u32 *out, u32 *scratch) {
  __shared__ __align__(16) u32 tile[4 * N];
  u32 t = threadIdx.x, r, local[4] = {t, t * 2, t * 3, t * 4};
  out += t;
  size_t global = __cvta_generic_to_global(in + 4 * t);
  LOAD("ld.global.u32 %0, [%1+4];", "l"(global));
  LOAD("ld.global.nc.u32 %0, [%1+-4];", "l"(global + 16));
  LOAD("ld.global.cg.s8 %0, [%1+3];", "l"(global));
  LOAD("ld.global.cs.u16 %0, [%1+6];", "l"(global));
  LOAD("ld.global.L1::evict_last.L2::128B.s16 %0, [%1+2];", "l"(global));
  LOAD("ld.acquire.gpu.u32 %0, [%1];", "l"(in + t));

  uint4 v;
  asm volatile("ld.global.v4.u32 {%0, %1, %2, %3}, [%4];"
               : "=r"(v.x), "=r"(v.y), "=r"(v.z), "=r"(v.w)
               : "l"(global));
  u32 base = (u32)__cvta_generic_to_shared(tile), other;
  asm volatile("st.shared.v4.u32 [%0], {%4, %3, %2, %1};" ::"r"(base + 16 * t),
               "r"(v.x), "r"(v.y), "r"(v.z), "r"(v.w)
               : "memory");
  asm volatile("st.shared.u8 [%0+1], %1;" ::"r"(base + 16 * t), "r"(t + 0x300)
               : "memory");
  __syncthreads();
  asm("{ .reg .u64 a; cvta.to.shared.u64 a, %1; cvt.u32.u64 %0, a; }"
      : "=r"(other)
      : "l"(&tile[4 * (N - 1 - t)]));
  LOAD("ld.shared.u32 %0, [%1];", "r"(other));
  LOAD("ld.volatile.shared.u32 %0, [%1+8];",
       "l"(__cvta_generic_to_shared(&tile[t])));
  LOAD("{ .reg .u64 a; cvt.u64.u32 a, %1; cvta.shared.u64 a, a; ld.u32 %0, "
       "[a+12]; }",
       "r"(other));
  *out = other - base, out += N;
  *out = *(u32 *)__cvta_shared_to_generic(other + 4), out += N;

  LOAD("ld.const.u32 %0, [%1];",
       "l"(__cvta_generic_to_constant(&squares[t % 8])));
  LOAD("ld.local.u32 %0, [%1];", "l"(__cvta_generic_to_local(&local[t % 4])));
  LOAD("{ .reg .u32 v; ld.global.u32 v, [namedGlobal+8]; add.u32 %0, v, %1; }",
       "r"(t + namedGlobal[t % 4]));
  LOAD("{ .local .align 4 .b8 own[8]; st.local.u32 [own+4], %1; ld.local.u8 "
       "%0, [own+5]; }",
       "r"(v.x));
  LOAD("{ .shared .align 4 .u32 slots[64]; .reg .u32 a; mov.u32 a, slots; "
       "mad.lo.u32 a, %1, 4, a;\n"
       "st.shared.u32 [a], %2; ld.shared.s16 %0, [a+2]; }",
       "r"(t), "r"(v.y));
  *out = spaces(t % 3 == 0 ? in : t % 3 == 1 ? tile : local), out += N;

  asm volatile("st.global.wt.v2.u16 [%0], {%1, %2};" ::"l"(
                   __cvta_generic_to_global(scratch + t)),
               "h"((u16)t), "h"((u16)v.z)
               : "memory");
  asm volatile(
      "fence.acq_rel.gpu; membar.cta; prefetch.global.L2 [%0];" ::"l"(global)
      : "memory");
  LOAD("ld.relaxed.sys.u32 %0, [%1];", "l"(scratch + t));
}

int main() {
  Buffer<u32> in(pattern<u32>(4 * N, 3, 0, 0xffffffff)), out(18 * N),
      scratch(N);
  access<<<1, N>>>(in, out, scratch);
  showRows(out.read(), N,
           {"ld.global", "ld.global.nc, negative offset", "ld.global.cg.s8",
            "ld.global.cs.u16", "ld.global.s16 with cache hints",
            "ld.acquire generic", "ld.shared, 32-bit address",
            "ld.volatile.shared, 64-bit address", "cvta.shared and generic ld",
            "shared address difference", "__cvta_shared_to_generic", "ld.const",
            "ld.local", "variable named in PTX", ".local declared in PTX",
            ".shared declared in PTX", "isspacep", "st.global.v2.u16"});
  return 0;
}
