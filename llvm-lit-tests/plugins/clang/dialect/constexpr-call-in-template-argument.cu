// nvcc: reject
// error: __global__ function 'kernel' needs --expt-relaxed-constexpr to call
// NO-TIDY: a test of the verdict alone
// Device code cannot call a host constexpr function in a template argument.

constexpr int f(int v) { return v * 2; }
template <int N> struct S {};
__global__ void kernel(int *out) { S<f(3)> s; }
