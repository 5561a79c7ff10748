// nvcc: reject
// flags: --expt-relaxed-constexpr
// error: __global__ function 'kernel' cannot use __host__ function 'f'
// NO-TIDY: a test of the verdict alone
// The flag does not open other host functions to device code.

inline int f(int v) { return v; }
__global__ void kernel(int *out) { *out = f(*out); }
