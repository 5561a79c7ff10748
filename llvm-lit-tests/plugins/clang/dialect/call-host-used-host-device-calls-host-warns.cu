// nvcc: reject
// flags: --Werror=all-warnings
// error: __host__ __device__ function 'g' uses __host__ function 'f'
// NO-TIDY: a test of the verdict alone
// A __host__ __device__ function is checked as device code even if only host
// code uses it.

int f();
inline __host__ __device__ int g() { return f(); }
int run() { return g(); }
