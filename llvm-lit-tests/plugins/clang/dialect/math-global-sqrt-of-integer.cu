// nvcc: reject
// error: __global__ function 'kernel' needs --expt-relaxed-constexpr to call
// NO-TIDY: a test of the verdict alone
// The integer overload of the global sqrt is a host function.

#include <cmath>
__global__ void kernel(double *out, int n) { *out = sqrt(n); }
