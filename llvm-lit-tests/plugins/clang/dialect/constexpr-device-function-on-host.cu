// nvcc: reject
// error: __host__ function 'run' needs --expt-relaxed-constexpr to call
// NO-TIDY: a test of the verdict alone
// Host code cannot call a __device__ constexpr function at run time.

__device__ constexpr int f(int v) { return v * 2; }
int run(int v) { return f(v); }
