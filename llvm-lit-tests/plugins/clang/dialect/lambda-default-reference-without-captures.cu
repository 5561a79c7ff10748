// nvcc: reject
// flags: --extended-lambda
// error: an extended __device__ lambda cannot capture by reference
// NO-TIDY: a test of the verdict alone
// An extended lambda cannot have a reference default.

void run() {
  auto f = [&] __device__ { return 1; };
}
