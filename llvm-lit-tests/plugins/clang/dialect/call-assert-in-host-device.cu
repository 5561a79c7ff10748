// nvcc: accept
// NO-TIDY: a test of the verdict alone
// assert works on both sides.

#include <cassert>
__host__ __device__ void g(int n) { assert(n > 0); }
constexpr __host__ __device__ int h(int n) {
  assert(n);
  return n;
}
__global__ void kernel(int n) { g(h(n)); }
