// nvcc: reject
// error: __global__ function 'kernel' needs --expt-relaxed-constexpr to call
// NO-TIDY: a test of the verdict alone
// The lambda in a __device__ variable at namespace scope is host code.

__device__ auto twice = [](int v) { return 2 * v; };
__global__ void kernel(int *out) { *out = twice(1); }
