// nvcc: reject
// error: __global__ function 'kernel' cannot use __host__ function
// NO-TIDY: a test of the verdict alone
// std::swap is a host function.

#include <utility>
__global__ void kernel(int *out) { std::swap(out[0], out[1]); }
