// nvcc: reject
// error: __host__ __device__ function 'kernel' cannot overload __global__
// NO-TIDY: a test of the verdict alone
// A kernel cannot be redeclared __device__.

__global__ void kernel(int *);
__device__ void kernel(int *out) { *out = 1; }
