// nvcc: reject
// error: __host__ function 'operator()' cannot use __device__ function 'f'
// NO-TIDY: a test of the verdict alone
// A lambda in a host function is host code.

__device__ int f() { return 1; }
int run() {
  return [] { return f(); }();
}
