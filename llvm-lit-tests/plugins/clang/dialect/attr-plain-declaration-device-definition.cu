// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A function declared plain and defined __device__ is callable from device
// code.

int f(int);
__device__ int f(int v) { return v; }
__global__ void kernel(int *out) { *out = f(1); }
