// nvcc: reject
// error: __global__ function 'kernel' needs --expt-relaxed-constexpr to call
// NO-TIDY: a test of the verdict alone
// Range-based for over a std::array calls host constexpr functions.

#include <array>
__global__ void kernel(int *out, std::array<int, 2> a) {
  for (int v : a)
    *out += v;
}
