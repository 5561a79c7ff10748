// nvcc: reject
// error: the initializer of device variable 'pointer' cannot use __host__
// NO-TIDY: a test of the verdict alone
// A __device__ variable cannot hold the address of a host function.

int f(int);
__device__ int (*pointer)(int) = f;
__global__ void kernel(int *out) { *out = pointer(1); }
