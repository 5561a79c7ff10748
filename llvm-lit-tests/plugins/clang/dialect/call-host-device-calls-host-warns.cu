// nvcc: reject
// flags: --Werror=all-warnings
// error: __host__ __device__ function 'g' uses __host__ function 'f'
// NO-TIDY: a test of the verdict alone
// A call from a __host__ __device__ function to a host function is a warning.

int f();
__host__ __device__ int g() { return f(); }
