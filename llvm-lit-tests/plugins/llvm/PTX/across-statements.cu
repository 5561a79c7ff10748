// Registers, scopes, carries and exits reach across asm statements and calls.
//
// RUN: nvcc -I%support %s -o %t && %run %t | FileCheck %s
// RUN: nvcc -G -I%support %s -o %t && %run %t | FileCheck %s

#include "support.h"

__device__ __noinline__ void setCarry(u32 a, u32 b) {
  asm volatile("add.cc.u32 %0, %0, %1;" : "+r"(a) : "r"(b));
}
__device__ __noinline__ u32 getCarry() {
  u32 carry;
  asm volatile("addc.u32 %0, 0, 0;" : "=r"(carry));
  return carry;
}
__device__ __noinline__ void leave() { asm volatile("exit;"); }

constexpr char operation[] = "sub";

__global__ void kernel(u32 *out) {
  u32 t = threadIdx.x, digits = 0, r;
  setCarry(~0u, t);
  digits = getCarry();

  asm volatile("{ .reg .u32 total; mov.u32 total, 0;");
  for (u32 i = 0; i <= t; ++i)
    asm volatile("add.u32 total, total, %0;" ::"r"(i));
  asm volatile("mov.u32 %0, total; }" : "=r"(r));
  digits = digits * 10 + r;

  // NVIDIA's GPUs clear the flag for a borrow.
  asm("%2.cc.u32 %0, %1, 2; addc.u32 %0, 0, 0;"
      : "=r"(r)
      : "r"(t), "C"(operation));
  out[t] = digits * 10 + r;
  if (t == 1)
    leave();
  out[t] += 1000;
}

int main() {
  Buffer<u32> out(4);
  kernel<<<1, 4>>>(out);
  // CHECK: 1000 110 1131 1161
  for (u32 value : out.read())
    printf("%u ", value);
}
