// nvcc: reject
// flags: --extended-lambda
// error: an extended __host__ __device__ lambda cannot have an init-capture
// NO-TIDY: a test of the verdict alone
// A __host__ __device__ lambda cannot have an init-capture.

void run(int v) {
  auto f = [w = v + 1] __host__ __device__ { return w; };
}
