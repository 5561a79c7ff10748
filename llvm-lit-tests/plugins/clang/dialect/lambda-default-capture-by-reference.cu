// nvcc: reject
// flags: --extended-lambda
// error: an extended __host__ __device__ lambda cannot capture by reference
// NO-TIDY: a test of the verdict alone
// An extended lambda cannot capture by reference implicitly.

void run(int v) {
  auto f = [&] __host__ __device__ { return v; };
}
