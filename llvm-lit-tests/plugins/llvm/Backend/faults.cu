// LLVM 22's back end, left to itself, gets each of these wrong on some chip.
//
// DEFINE: %{nvcc} = nvcc -w --extended-lambda -I%support %s -o %t
// RUN: %{nvcc} && %run %t | FileCheck %s
// RUN: %{nvcc} -G && %run %t | FileCheck %s
// RUN: %{nvcc} -rdc=true && %run %t | FileCheck %s
// CHECK: wrong: 0 of 12
// CHECK-NEXT: thread masks: 0 wrong

#include "Inputs/expressions.h"

__host__ __device__ u64 join(u32 high, u32 low) {
  return u64(high) << 32 | low;
}

__host__ __device__ u64 withCarry(u64 x, u64 y) {
  return (x + y) ^ (x + y < y);
}

void checkExpressions() {
  Checker checker;
  // Carries.
  EXPRESSION(withCarry(join(a, b) * join(b, c), c));
  // Products of bytes.
  EXPRESSION(i8(a) * i8(b) + i8(a >> 16) * i8(b >> 16) -
             i8(a >> 24) * i8(b >> 24));
  EXPRESSION((u8(a) * u8(b) ^ c) + u8(a >> 8) * u8(b >> 8));
  // Products of 24 bits.
  EXPRESSION(u64(a & 0xffffff) * (b & 0xffffff) + join(c, a));
  // Sign bytes.
  EXPRESSION(u8(b >> 16) | (b & 0xff00) | b >> 24 << 16 |
             u32(i8(b)) >> 16 << 24);
  EXPRESSION(u16(smaller<i16>(a, b) >> 8) + c);
  // Narrow division.
  EXPRESSION((a >> 8) / (b >> 8 | 1));
  EXPRESSION(u64(a >> 8) % (b >> 8 | 1));
  EXPRESSION(u32(i16(a)) / (u32(i16(b)) | 1));
  EXPRESSION((i32(a) >> 24) / (i32(b) >> 24 | 1));
  EXPRESSION(i64(i32(a)) / (i32(b) | 1));
  // The sign of zero.
  EXPRESSION(__builtin_bit_cast(u32, (0.0f - float(a & 1)) * float(b | 1)));
}

// Warps of a known shape make the back end think this branch uniform.
static __global__ void maskThreads(const u32 *masks, u32 *out) {
  if (threadIdx.x & masks[threadIdx.x] << 6)
    out[threadIdx.x] = 1;
}

int main() {
  checkExpressions();
  std::vector<u32> masks = pattern<u32>(256, 2, 0, 3);
  Buffer<u32> out(256);
  maskThreads<<<1, 256>>>(Buffer<u32>(masks), out);
  std::vector<u32> got = out.read();
  int wrong = 0;
  for (u32 thread = 0; thread < 256; thread++)
    wrong += got[thread] != bool(thread & masks[thread] << 6);
  printf("thread masks: %d wrong\n", wrong);
}
