// Checks multi-word arithmetic with the PTX carry flag, within one asm
// statement and across separate statements.
// RUN: nvcc -I%support %s -o %t && %run %t | diff %S/ptx-carry-chains.out -
// RUN: nvcc -G -I%support %s -o %t && %run %t | diff %S/ptx-carry-chains.out -

#include "support.h"

constexpr int N = 256;

#define STEP2(NAME, TEXT)                                                      \
  __device__ __forceinline__ u32 NAME(u32 a, u32 b) {                          \
    u32 r;                                                                     \
    asm volatile(TEXT " %0, %1, %2;" : "=r"(r) : "r"(a), "r"(b));              \
    return r;                                                                  \
  }
#define STEP3(NAME, TEXT)                                                      \
  __device__ __forceinline__ u32 NAME(u32 a, u32 b, u32 c) {                   \
    u32 r;                                                                     \
    asm volatile(TEXT " %0, %1, %2, %3;" : "=r"(r) : "r"(a), "r"(b), "r"(c));  \
    return r;                                                                  \
  }
STEP2(addCc, "add.cc.u32")
STEP2(addcCc, "addc.cc.u32")
STEP2(addc, "addc.u32")
STEP2(subCc, "sub.cc.u32")
STEP2(subcCc, "subc.cc.u32")
STEP2(subc, "subc.u32")
STEP3(madLoCc, "mad.lo.cc.u32")
STEP3(madcLoCc, "madc.lo.cc.u32")
STEP3(madHiCc, "mad.hi.cc.u32")
STEP3(madcHiCc, "madc.hi.cc.u32")

template <int Words> __device__ u64 digest(const u32 (&words)[Words]) {
  u64 h = 0;
  for (u32 w : words)
    h = h * 0x100000001b3ull + w;
  return h;
}

__global__ void chains(const uint4 *left, const uint4 *right, u64 *out) {
  int t = threadIdx.x;
  uint4 x = left[t], y = right[t];
  u32 a[4] = {x.x, x.y, x.z, x.w}, b[4] = {y.x, y.y, y.z, y.w},
      r[5] = {x.x, x.y, x.z, x.w, 0};
  asm("add.cc.u32 %0, %0, %5;\n\taddc.cc.u32 %1, %1, %6;\n\taddc.cc.u32 %2, "
      "%2, %7;\n\t"
      "addc.cc.u32 %3, %3, %8;\n\taddc.u32 %4, 0, 0;"
      : "+r"(r[0]), "+r"(r[1]), "+r"(r[2]), "+r"(r[3]), "=r"(r[4])
      : "r"(b[0]), "r"(b[1]), "r"(b[2]), "r"(b[3]));
  out[t] = digest(r);

  r[0] = addCc(a[0], b[0]);
#pragma unroll
  for (int i = 1; i < 4; i++)
    r[i] = addcCc(a[i], b[i]);
  r[4] = addc(0, 0);
  out[N + t] = digest(r);

  r[0] = subCc(a[0], b[0]);
#pragma unroll
  for (int i = 1; i < 4; i++)
    r[i] = subcCc(a[i], b[i]);
  r[4] = subc(0, 0);
  out[2 * N + t] = digest(r);

  u32 p[9] = {};
#pragma unroll
  for (int j = 0; j < 4; j++) {
    p[j] = madLoCc(a[0], b[j], p[j]);
#pragma unroll
    for (int i = 1; i < 4; i++)
      p[i + j] = madcLoCc(a[i], b[j], p[i + j]);
    p[j + 4] = addc(p[j + 4], 0);
    p[j + 1] = madHiCc(a[0], b[j], p[j + 1]);
#pragma unroll
    for (int i = 1; i < 4; i++)
      p[i + j + 1] = madcHiCc(a[i], b[j], p[i + j + 1]);
    p[j + 5] = addc(0, 0);
  }
  out[3 * N + t] = digest(p);

  u64 a0 = (u64)a[1] << 32 | a[0], a1 = (u64)a[3] << 32 | a[2],
      b0 = (u64)b[1] << 32 | b[0], low, high;
  asm volatile("add.cc.u64 %0, %1, %2;" : "=l"(low) : "l"(a0), "l"(b0));
  asm volatile("addc.u64 %0, %1, 0;" : "=l"(high) : "l"(a1));
  out[4 * N + t] = low * 3 + high;

  // addc without .cc reads the flag and leaves it as it was.
  addCc(a[0], b[0]);
  u32 first = addc(a[1], b[1]), second = addc(0, 0);
  out[5 * N + t] = (u64)second << 32 | first;

  u32 guarded = a[2];
  asm("{ .reg .pred p; .reg .u32 t; setp.lt.u32 p, %1, %2; add.cc.u32 t, %1, "
      "%2;\n\t"
      "@p add.cc.u32 t, %1, %1; addc.u32 %0, %0, 0; }"
      : "+r"(guarded)
      : "r"(a[0]), "r"(b[0]));
  out[6 * N + t] = guarded;
}

int main() {
  const u32 edges[] = {0,          1,          0xffffffff, 0xffffffff,
                       0x80000000, 0x7fffffff, 0xfffffffe, 0x9e3779b9};
  std::vector<u32> a = pattern<u32>(4 * N, 1, 0, 7),
                   b = pattern<u32>(4 * N, 2, 0, 7);
  for (int i = 0; i < 4 * N; i++)
    a[i] = edges[a[i]], b[i] = edges[b[i]];
  Buffer<u32> left(a), right(b);
  Buffer<u64> out(7 * N);
  chains<<<1, N>>>((uint4 *)left.ptr, (uint4 *)right.ptr, out);
  showRows(out.read(), N,
           {"128-bit add in one statement", "128-bit add across statements",
            "128-bit subtract with borrow out", "128x128-bit multiply",
            "64-bit limbs", "addc keeps the flag", "predicated add.cc"});
  return 0;
}
