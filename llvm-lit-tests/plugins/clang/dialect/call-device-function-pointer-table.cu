// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A __device__ variable may hold the address of a __device__ function.

__device__ int f(int v) { return v; }
__device__ int (*table[])(int) = {f};
__global__ void kernel(int *out) { *out = table[0](1); }
