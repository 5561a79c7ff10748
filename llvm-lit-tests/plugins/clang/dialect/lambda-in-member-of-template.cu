// nvcc: accept
// flags: --extended-lambda
// NO-TIDY: a test of the verdict alone
// An extended lambda may be in a public member of a class template.

template <class F> __global__ void apply(F f) { f(0); }
template <class T> struct S {
  T *p;
  template <int N> void run() {
    T *q = p;
    apply<<<1, 1>>>([q] __device__(int i) {
      q[i] = N;
      __syncthreads();
    });
  }
};
void go(S<int> s) {
  s.run<1>();
  s.run<2>();
}
