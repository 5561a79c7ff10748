// nvcc: reject
// flags: --extended-lambda
// error: __device__ function 'operator()' cannot use __host__ function 'g'
// NO-TIDY: a test of the verdict alone
// A __device__ lambda that a kernel uses cannot call a host function.

int g();
template <class F> __global__ void apply(F f) { f(); }
void run() {
  apply<<<1, 1>>>([] __device__ { return g(); });
}
