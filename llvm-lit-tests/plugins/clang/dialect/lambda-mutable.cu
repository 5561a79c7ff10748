// nvcc: accept
// flags: --extended-lambda
// NO-TIDY: a test of the verdict alone
// An extended lambda may be mutable and have a return type.

template <class F> __global__ void apply(F f) { f(1); }
void run(int n) {
  apply<<<1, 1>>>([=] __device__(int v) mutable -> int { return n += v; });
}
