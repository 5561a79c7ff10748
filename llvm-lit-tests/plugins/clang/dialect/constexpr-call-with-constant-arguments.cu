// nvcc: reject
// error: __global__ function 'kernel' needs --expt-relaxed-constexpr to call
// NO-TIDY: a test of the verdict alone
// Constant arguments do not make a call to a host constexpr function a constant
// expression.

constexpr int f(int v) { return v * 2; }
__global__ void kernel(int *out) { *out = f(2); }
