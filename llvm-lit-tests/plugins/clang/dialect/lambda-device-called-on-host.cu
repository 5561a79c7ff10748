// nvcc: reject
// flags: --extended-lambda
// error: __host__ function 'run' cannot use __device__ function 'operator()'
// NO-TIDY: a test of the verdict alone
// Host code cannot call a __device__ lambda.

int run() {
  auto f = [] __device__ { return 1; };
  return f();
}
