// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A __device__ variable may hold the address of another.

__device__ int a;
__device__ int *p = &a;
__constant__ const char *s = "x";
__global__ void kernel(int *out) { *out = *p + *s; }
