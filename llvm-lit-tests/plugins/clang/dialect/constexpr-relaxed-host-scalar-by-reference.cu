// nvcc: reject
// flags: --expt-relaxed-constexpr
// error: device code can only copy the value of host constant 'a'
// NO-TIDY: a test of the verdict alone
// The flag does not let std::min bind a reference to a constant host scalar.

#include <algorithm>
constexpr int a = 1;
__global__ void kernel(int *out) { *out = std::min(*out, a); }
