// nvcc: reject
// error: __host__ function 'run' needs --expt-relaxed-constexpr to call
// NO-TIDY: a test of the verdict alone
// A host function cannot call a __device__ constexpr function in a constant
// expression.

__device__ constexpr int f(int v) { return v * 2; }
constexpr int global = f(1);
int run() {
  constexpr int n = f(2);
  return n + global;
}
