// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A __host__ __device__ function calls a host constexpr function with a
// warning.

constexpr int f(int v) { return v * 2; }
__host__ __device__ int g(int v) { return f(v); }
__global__ void kernel(int *out) { *out = g(*out); }
