// nvcc: reject
// flags: --extended-lambda
// error: an extended __device__ lambda cannot capture by reference
// NO-TIDY: a test of the verdict alone
// An extended lambda cannot capture by reference.

void run(int v) {
  auto f = [&v] __device__ { return v; };
}
