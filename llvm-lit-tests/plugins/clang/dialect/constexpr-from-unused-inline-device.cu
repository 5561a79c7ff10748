// nvcc: reject
// error: __device__ function 'g' needs --expt-relaxed-constexpr to call
// NO-TIDY: a test of the verdict alone
// An unused inline __device__ function cannot call a host constexpr function.

constexpr int f(int v) { return v * 2; }
inline __device__ int g(int v) { return f(v); }
