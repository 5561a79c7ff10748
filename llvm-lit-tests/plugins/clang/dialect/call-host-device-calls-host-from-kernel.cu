// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A kernel may use a __host__ __device__ function that calls a host function.

int f();
__host__ __device__ int g(int v) { return v ? f() : 0; }
__global__ void kernel(int *out) { *out = g(*out); }
