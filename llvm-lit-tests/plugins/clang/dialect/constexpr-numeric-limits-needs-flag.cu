// nvcc: reject
// error: __global__ function 'kernel' needs --expt-relaxed-constexpr to call
// NO-TIDY: a test of the verdict alone
// std::numeric_limits<T>::max is a host function.

#include <limits>
__global__ void kernel(float *out) { *out = std::numeric_limits<float>::max(); }
