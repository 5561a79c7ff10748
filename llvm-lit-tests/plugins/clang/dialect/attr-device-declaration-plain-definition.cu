// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A plain definition of a function declared __device__ is callable from device
// code.

__device__ int f(int);
int f(int v) { return v; }
__global__ void kernel(int *out) { *out = f(1); }
