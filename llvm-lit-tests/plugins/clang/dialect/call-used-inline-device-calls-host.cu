// nvcc: reject
// error: __device__ function 'g' cannot use __host__ function 'f'
// NO-TIDY: a test of the verdict alone
// An inline __device__ function that a kernel uses cannot call a host function.

int f();
inline __device__ int g() { return f(); }
__global__ void kernel(int *out) { *out = g(); }
