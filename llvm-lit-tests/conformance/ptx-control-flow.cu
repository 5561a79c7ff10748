// Checks inline PTX with predicates, register declarations, labels, branches,
// nested scopes and vector packs.
// RUN: nvcc -I%support %s -o %t && %run %t | diff %S/ptx-control-flow.out -
// RUN: nvcc -G -I%support %s -o %t && %run %t | diff %S/ptx-control-flow.out -

#include "support.h"

constexpr int N = 96;

// Inlined twice: the braces keep its labels and registers local.
__device__ __forceinline__ u32 collatzSteps(u32 n) {
  u32 steps;
  asm("{\n"
      "  .reg .pred done, odd;\n"
      "  .reg .u32 n, bit;\n"
      "  mov.u32 n, %1;\n"
      "  mov.u32 %0, 0;\n"
      "AGAIN:\n"
      "  setp.le.u32 done, n, 1;  // a line comment\n"
      "  @done bra FINISHED;\n"
      "  and.b32 bit, n, 1;  /* a block comment */\n"
      "  setp.ne.u32 odd, bit, 0;\n"
      "  @odd mad.lo.u32 n, n, 3, 1;\n"
      "  @!odd shr.u32 n, n, 1;\n"
      "  add.u32 %0, %0, 1;\n"
      "  bra AGAIN;\n"
      "FINISHED:\n"
      "}"
      : "=r"(steps)
      : "r"(n));
  return steps;
}

template <int Factor> __device__ u32 scaled(u32 x) {
  asm("mul.lo.u32 %0, %0, %1;" : "+r"(x) : "n"(Factor));
  return x;
}

__global__ void flow(const u32 *in, u32 *out) {
  u32 t = threadIdx.x, x = in[t], y = in[N + t], r;
  out += t;
  out[0] = collatzSteps(t) * 1000 + collatzSteps(t + 100);
  asm("{ .reg .pred p, q; setp.lt.s32 p|q, %1, %2; @p mov.u32 %0, 1; @q "
      "mov.u32 %0, 2; }"
      : "=r"(r)
      : "r"(x), "r"(y));
  out[N] = r;
  asm("{ .reg .pred p<4>; setp.lo.u32 p0, %1, %2; setp.gt.and.s32 p1, %1, 0, "
      "!p0; xor.pred p2, p0, p1;\n"
      "not.pred p3, p2; or.pred p3, p3, p1; selp.u32 %0, %1, %2, p3; }"
      : "=r"(r)
      : "r"(x), "r"(y));
  out[2 * N] = r;
  asm("{ .reg .u32 v, w; mov.u32 v, %1; { .reg .u32 v; mov.u32 v, 7; { add.u32 "
      "w, v, %2; } } xor.b32 %0, v, w; }"
      : "=r"(r)
      : "r"(x), "r"(y));
  out[3 * N] = r;
  asm("{ .reg .b16 lo, hi; mov.b32 {lo, hi}, %1; add.u16 lo, lo, hi; mov.b32 "
      "%0, {hi, lo}; }"
      : "=r"(r)
      : "r"(x));
  out[4 * N] = r;
  u64 wide;
  asm("mov.b64 %0, {%1, %2};" : "=l"(wide) : "r"(x), "r"(y));
  asm("mov.b64 {_, %0}, %1;" : "=r"(r) : "l"(wide * 5));
  out[5 * N] = r;
  asm("{ .reg .v2 .u32 v; mov.u32 v.x, %1; mov.u32 v.y, %2; sub.u32 %0, v.y, "
      "v.x; }"
      : "=r"(r)
      : "r"(x), "r"(y));
  out[6 * N] = r;
  asm("{ CASES: .branchtargets ZERO, ONE, TWO;\n brx.idx %1, CASES;\n"
      "ZERO: mov.u32 %0, 11; bra END;\n ONE: not.b32 %0, %2; bra END;\n TWO: "
      "shl.b32 %0, %2, 4;\n END: }"
      : "=r"(r)
      : "r"(t % 3), "r"(x));
  out[7 * N] = r;
  asm volatile(".reg .pred kept;");
  asm volatile("setp.gt.u32 kept, %0, %1;" ::"r"(x), "r"(y));
  r = 5;
  asm volatile("@kept add.u32 %0, %0, %1;" : "+r"(r) : "r"(t));
  out[8 * N] = r;
  asm("{ .reg .f32 f; .reg .u32 k; cvt.rn.f32.u32 f, %1; fma.rn.f32 f, f, "
      "0f40200000, 1.5; cvt.rzi.u32.f32 k, f;\n"
      "add.u32 k, k, (1 << 4) + 0b101 + 017 + 0x10U; add.u32 %0, k, WARP_SZ; }"
      : "=r"(r)
      : "r"(t));
  out[9 * N] = r;
  out[10 * N] = scaled<-3>(x) + scaled<1000>(y);
  asm volatile("{ .reg .pred p; setp.ge.u32 p, %0, 40; @p exit; }" ::"r"(t)
               : "memory");
  out[11 * N] = t + 1;
}

int main() {
  Buffer<u32> in(pattern<u32>(2 * N, 9, 0, 0xffffffff)), out(12 * N);
  flow<<<1, N>>>(in, out);
  showRows(out.read(), N,
           {"divergent loop with labels", "setp with two results",
            "predicate logic", "shadowed registers", "16-bit pack and unpack",
            "64-bit pack and sink", "vector register", "brx.idx",
            "predicate shared between statements",
            "literals and constant expressions", "immediate operands",
            "predicated exit"});
  return 0;
}
