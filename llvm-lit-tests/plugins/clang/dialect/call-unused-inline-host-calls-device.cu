// nvcc: reject
// error: __host__ function 'g' cannot use __device__ function 'f'
// NO-TIDY: a test of the verdict alone
// An unused inline host function cannot call a __device__ function.

__device__ int f() { return 1; }
inline int g() { return f(); }
