// nvcc: reject
// flags: --extended-lambda
// error: device code cannot use host variable 'v'
// NO-TIDY: a test of the verdict alone
// An extended lambda cannot use a static variable of its host function.

template <class F> __global__ void apply(F f) { f(); }
void run() {
  static int v;
  apply<<<1, 1>>>([] __device__ { return v; });
}
