// nvcc: accept
// flags: --expt-extended-lambda
// NO-TIDY: a test of the verdict alone
// The extended-lambda flag defines __CUDACC_EXTENDED_LAMBDA__ and allows
// capturing *this by value.

#ifndef __CUDACC_EXTENDED_LAMBDA__
#error the flag must define its macro
#endif
template <class F> __global__ void apply(F f) { f(); }
struct Fill {
  int *target, value;
  void run() {
    apply<<<1, 1>>>([*this] __device__() { *target = value; });
  }
};
void go(Fill f) { f.run(); }
