// nvcc: accept
// flags: --expt-relaxed-constexpr
// NO-TIDY: a test of the verdict alone
// With --expt-relaxed-constexpr, a macro says so and constexpr library
// functions are callable from device code.

#include <algorithm>
#include <array>
#include <limits>
#ifndef __CUDACC_RELAXED_CONSTEXPR__
#error the flag must define its macro
#endif
__global__ void kernel(std::array<float, 3> v, float *out) {
  *out = std::clamp(v[threadIdx.x], 0.0f, std::numeric_limits<float>::max());
}
