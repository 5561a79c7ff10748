// The carry out of a sum does not include that of an earlier, wrapping sum.
// The host computes what is expected.
//
// RUN: nvcc -I%support %s -o %t && %run %t | FileCheck %s
// RUN: nvcc -G -I%support %s -o %t && %run %t | FileCheck %s
// RUN: nvcc -rdc=true -I%support %s -o %t && %run %t | FileCheck %s
// CHECK: {{^}}0 of 256 are wrong

#include "support.h"

__host__ __device__ u32 carries(const u64 *in) {
  u64 a = in[0], b = in[1], other = in[2], sum;
  u32 small = in[3];
  bool product = a * b + small < small;
  bool wide = ((unsigned __int128)(a * other) + small) >> 64;
  bool packed = __builtin_add_overflow(u64(u32(a + b)) << 32 | small,
                                       u64(u32(other)), &sum);
  u64 difference = u64(u32(a - b)) << 32 | u32(other);
  bool borrow = __builtin_sub_overflow(difference, u64(small), &difference);
  return (sum ^ difference) >> 32 << 4 | product << 3 | wide << 2 |
         packed << 1 | borrow;
}

__global__ void kernel(const u64 *in, u32 *out) {
  out[threadIdx.x] = carries(in + 4 * threadIdx.x);
}

int main() {
  constexpr int count = 256;
  std::vector<u64> in(4 * count);
  for (size_t i = 0; i < in.size(); i++)
    in[i] = (i * i + 1) * 0x9e3779b97f4a7c15;
  Buffer<u32> out(count);
  kernel<<<1, count>>>(Buffer<u64>(in), out);
  std::vector<u32> got = out.read();
  int wrong = 0;
  for (int i = 0; i < count; i++)
    wrong += got[i] != carries(&in[4 * i]);
  printf("%d of %d are wrong\n", wrong, count);
}
