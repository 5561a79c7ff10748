// nvcc: reject
// flags: --extended-lambda
// error: an extended __host__ __device__ lambda cannot be generic
// NO-TIDY: a test of the verdict alone
// A __host__ __device__ lambda cannot be generic.

void run() {
  auto f = [] __host__ __device__(auto v) { return v; };
}
