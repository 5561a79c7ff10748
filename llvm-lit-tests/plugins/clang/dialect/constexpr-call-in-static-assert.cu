// nvcc: reject
// error: __global__ function 'kernel' needs --expt-relaxed-constexpr to call
// NO-TIDY: a test of the verdict alone
// Device code cannot call a host constexpr function in a static_assert.

constexpr int f(int v) { return v * 2; }
__global__ void kernel(int *out) { static_assert(f(1) == 2, ""); }
