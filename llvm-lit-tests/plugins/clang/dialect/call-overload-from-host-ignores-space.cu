// nvcc: reject
// error: __host__ function 'run' cannot use __device__ function 'f'
// NO-TIDY: a test of the verdict alone
// Host code that best matches a __device__ overload is an error.

__device__ int f(int) { return 1; }
int f(long) { return 2; }
int run() { return f(1); }
