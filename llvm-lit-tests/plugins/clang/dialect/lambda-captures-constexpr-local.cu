// nvcc: accept
// flags: --extended-lambda
// NO-TIDY: a test of the verdict alone
// An extended lambda may use a constexpr local variable.

template <class F> __global__ void apply(F f) { f(); }
void run() {
  constexpr int n = 2;
  static constexpr float k = 3;
  const int m = 4;
  apply<<<1, 1>>>([=] __device__ {
    int a[n] = {m};
    return a[0] * k;
  });
}
