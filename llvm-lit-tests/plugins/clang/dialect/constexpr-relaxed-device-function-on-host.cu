// nvcc: accept
// flags: --expt-relaxed-constexpr
// NO-TIDY: a test of the verdict alone
// With the flag, host code may call a __device__ constexpr function.

__device__ constexpr int f(int v) { return v * 2; }
int run(int v) { return f(v); }
