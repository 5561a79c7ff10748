// nvcc: reject
// error: __global__ function 'kernel' cannot use __host__ function 'f'
// NO-TIDY: a test of the verdict alone
// A kernel cannot call a host function.

int f();
__global__ void kernel(int *out) { *out = f(); }
