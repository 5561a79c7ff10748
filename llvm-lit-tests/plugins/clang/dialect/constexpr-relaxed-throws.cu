// nvcc: accept
// flags: --expt-relaxed-constexpr
// NO-TIDY: a test of the verdict alone
// With the flag, a constexpr function that device code uses may contain a
// throw.

constexpr int f(int v) { return v < 0 ? throw 1 : v; }
__global__ void kernel(int *out) { *out = f(*out); }
