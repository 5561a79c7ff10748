// nvcc: accept
// NO-TIDY: a test of the verdict alone
// The inlining keywords go anywhere among the specifiers.

__noinline__ __device__ int f() { return 1; }
__device__ int __forceinline__ g() { return 2; }
__global__ void kernel(int *out) { *out = f() + g(); }
