// nvcc: reject
// flags: --expt-relaxed-constexpr
// error: __host__ function 'f' cannot use __device__ function 'd'
// NO-TIDY: a test of the verdict alone
// The flag does not let a host constexpr function call a __device__ function.

__device__ int d();
constexpr int f(int v) { return v ? d() : 0; }
