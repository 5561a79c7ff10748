// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A declaration after the definition may add __device__.

int f(int v) { return v; }
__device__ int f(int);
__global__ void kernel(int *out) { *out = f(1); }
