// nvcc: reject
// error: __global__ function 'kernel' needs --expt-relaxed-constexpr to call
// NO-TIDY: a test of the verdict alone
// Without --expt-relaxed-constexpr, device code cannot call an unannotated
// constexpr function at run time.

#ifdef FIXED
__host__ __device__
#endif
    constexpr int round_up(int v, int m) {
  return (v + m - 1) / m * m;
}
__global__ void kernel(int *out) { *out = round_up(*out, 8); }
