// nvcc: reject
// error: __global__ function 'kernel' needs --expt-relaxed-constexpr to call
// NO-TIDY: a test of the verdict alone
// std::addressof is a host function.

#include <memory>
__global__ void kernel(int **out, int *p) { *out = std::addressof(*p); }
