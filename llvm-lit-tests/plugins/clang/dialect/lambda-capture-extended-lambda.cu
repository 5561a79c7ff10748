// nvcc: accept
// flags: --extended-lambda
// NO-TIDY: a test of the verdict alone
// An extended lambda may capture another.

template <class F> __global__ void apply(F f) { f(); }
void run() {
  auto a = [] __device__ { return 1; };
  apply<<<1, 1>>>([=] __device__ { return a(); });
}
