// nvcc: reject
// error: __global__ function 'kernel' needs --expt-relaxed-constexpr to call
// NO-TIDY: a test of the verdict alone
// std::min is a host function.

#include <algorithm>
__global__ void kernel(int *out) { *out = std::min(out[0], out[1]); }
