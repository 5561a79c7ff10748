// nvcc: accept
// flags: --extended-lambda
// NO-TIDY: a test of the verdict alone
// An extended lambda may be inside a host lambda.

template <class F> __global__ void apply(F f) { f(); }
void run() {
  [] { apply<<<1, 1>>>([] __device__ {}); }();
}
