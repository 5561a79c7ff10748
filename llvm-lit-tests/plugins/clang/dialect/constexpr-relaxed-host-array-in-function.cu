// nvcc: accept
// flags: --expt-relaxed-constexpr
// NO-TIDY: a test of the verdict alone
// With the flag, a host constexpr function that device code uses may index a
// constexpr host array.

constexpr int a[2] = {1, 2};
constexpr int at(int i) { return a[i]; }
__global__ void kernel(int *out) { *out = at(*out); }
