// nvcc: reject
// flags: --Werror=cross-execution-space-call
// error: __host__ __device__ function 'g' uses __host__ function 'f'
// NO-TIDY: a test of the verdict alone
// A flag makes a call across execution spaces an error.

int f();
__host__ __device__ int g() { return f(); }
