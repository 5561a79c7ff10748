// nvcc: accept
// flags: --expt-relaxed-constexpr
// NO-TIDY: a test of the verdict alone
// With the flag, device code may call a __host__ constexpr function.

__host__ constexpr int f(int v) { return v * 2; }
__global__ void kernel(int *out) { *out = f(*out); }
