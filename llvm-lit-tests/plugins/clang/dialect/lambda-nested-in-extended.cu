// nvcc: accept
// flags: --extended-lambda
// NO-TIDY: a test of the verdict alone
// A lambda inside a __device__ lambda is ordinary device code.

template <class F> __global__ void apply(F f) { f(); }
void run() {
  apply<<<1, 1>>>([] __device__ {
    int v = 0;
    [&] { v = threadIdx.x; }();
    [&] __device__ { ++v; }();
  });
}
