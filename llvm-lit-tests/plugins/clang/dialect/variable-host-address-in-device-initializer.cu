// nvcc: reject
// error: dynamic initialization is not supported for __device__,
// NO-TIDY: a test of the verdict alone
// A __device__ variable cannot hold the address of a host variable.

int a;
__device__ int *p = &a;
__global__ void kernel(int *out) { *out = *p; }
