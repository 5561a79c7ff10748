// nvcc: reject
// error: __host__ __device__ function 'g' cannot use __device__ function 'f'
// NO-TIDY: a test of the verdict alone
// An inline __host__ __device__ function that only a kernel uses cannot call a
// __device__ function.

__device__ int f() { return 1; }
inline __host__ __device__ int g() { return f(); }
__global__ void kernel(int *out) { *out = g(); }
