// nvcc: accept
// flags: --extended-lambda
// NO-TIDY: a test of the verdict alone
// An extended lambda may capture this.

template <class F> __global__ void apply(F f) { f(); }
struct S {
  int v;
  void run() {
    apply<<<1, 1>>>([=] __device__ { v = 1; });
  }
};
void go(S s) { s.run(); }
