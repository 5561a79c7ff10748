// nvcc: accept
// flags: --extended-lambda
// NO-TIDY: a test of the verdict alone
// The function around an extended lambda may be instantiated with another
// extended lambda.

template <class F> __global__ void apply(F f) { f(); }
template <class F> void run(F f) {
  apply<<<1, 1>>>([=] __device__ { f(); });
}
void go() {
  run([] __device__ {});
}
