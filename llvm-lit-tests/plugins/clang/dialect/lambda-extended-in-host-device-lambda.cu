// nvcc: reject
// flags: --extended-lambda
// error: an extended __host__ __device__ lambda cannot be inside another
// NO-TIDY: a test of the verdict alone
// An extended lambda cannot be inside another.

void run() {
  auto f = [] __host__ __device__ { auto g = [] __host__ __device__ {}; };
}
