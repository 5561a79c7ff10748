// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A host template may call a __device__ constexpr function with dependent
// arguments.

__device__ constexpr int f(int v) { return v * 2; }
template <int N> int g() {
  constexpr int n = f(N);
  return n + f(N);
}
int run() { return g<1>(); }
