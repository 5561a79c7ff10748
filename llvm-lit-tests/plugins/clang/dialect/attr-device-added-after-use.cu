// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A declaration may add __device__ after device code has called the function.

int f(int);
__global__ void kernel(int *out) { *out = f(1); }
__host__ __device__ int f(int v) { return v; }
