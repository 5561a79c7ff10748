// nvcc: reject
// error: __global__ function 'kernel' cannot use __host__ function 'f'
// NO-TIDY: a test of the verdict alone
// A kernel cannot take the address of a host function.

int f(int);
__global__ void kernel(int (**out)(int)) { *out = f; }
