// nvcc: accept
// flags: --extended-lambda
// NO-TIDY: a test of the verdict alone
// Both sides may call a __host__ __device__ lambda.

template <class F> __global__ void apply(F f) { f(); }
int run() {
  auto f = [] __host__ __device__ { return 1; };
  apply<<<1, 1>>>(f);
  return f();
}
