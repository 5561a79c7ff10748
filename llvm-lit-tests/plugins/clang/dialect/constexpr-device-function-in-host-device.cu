// nvcc: reject
// error: __host__ __device__ function 'g' needs --expt-relaxed-constexpr to
// NO-TIDY: a test of the verdict alone
// A __host__ __device__ function cannot call a __device__ constexpr function.

__device__ constexpr int f(int v) { return v; }
__host__ __device__ int g(int v) { return f(v); }
