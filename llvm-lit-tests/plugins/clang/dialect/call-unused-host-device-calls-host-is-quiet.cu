// nvcc: accept
// flags: --Werror=all-warnings
// NO-TIDY: a test of the verdict alone
// An unused inline __host__ __device__ function calls a host function without a
// warning.

int f();
inline __host__ __device__ int g() { return f(); }
