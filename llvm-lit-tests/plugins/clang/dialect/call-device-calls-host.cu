// nvcc: reject
// error: __device__ function 'g' cannot use __host__ function 'f'
// NO-TIDY: a test of the verdict alone
// A __device__ function cannot call a host function.

int f();
__device__ int g() { return f(); }
