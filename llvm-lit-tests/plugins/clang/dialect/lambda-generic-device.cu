// nvcc: accept
// flags: --extended-lambda
// NO-TIDY: a test of the verdict alone
// A __device__ lambda may be generic.

template <class F> __global__ void apply(F f) { f(1); }
void run() {
  apply<<<1, 1>>>([] __device__(auto v) { return v; });
}
