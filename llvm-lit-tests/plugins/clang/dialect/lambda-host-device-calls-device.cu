// nvcc: reject
// flags: --extended-lambda
// error: __host__ __device__ function 'operator()' cannot use __device__
// NO-TIDY: a test of the verdict alone
// A __host__ __device__ lambda cannot call a __device__ function.

__device__ int g() { return 1; }
template <class F> __global__ void apply(F f) { f(); }
void run() {
  apply<<<1, 1>>>([] __host__ __device__ { return g(); });
}
