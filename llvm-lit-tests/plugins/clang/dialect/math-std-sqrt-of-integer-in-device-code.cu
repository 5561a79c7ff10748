// nvcc: reject
// error: __global__ function 'kernel' needs --expt-relaxed-constexpr to call
// NO-TIDY: a test of the verdict alone
// Without --expt-relaxed-constexpr, the integer overload of std::sqrt is a host
// function.

#include <cmath>
__global__ void kernel(double *out, int n) {
#ifdef FIXED
  *out = std::sqrt(double(n));
#else
  *out = std::sqrt(n);
#endif
}
