// nvcc: reject
// error: __global__ function 'kernel' cannot use __host__ function 'f'
// NO-TIDY: a test of the verdict alone
// A default argument counts as part of its caller.

int f();
__device__ int g(int v = f()) { return v; }
__global__ void kernel(int *out) { *out = g(); }
