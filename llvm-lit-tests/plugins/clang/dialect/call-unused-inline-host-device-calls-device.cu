// nvcc: reject
// error: __host__ __device__ function 'g' cannot use __device__ function 'f'
// NO-TIDY: a test of the verdict alone
// An unused inline __host__ __device__ function cannot call a __device__
// function.

__device__ int f() { return 1; }
inline __host__ __device__ int g() { return f(); }
