// nvcc: reject
// flags: --extended-lambda
// error: an extended __device__ lambda cannot be inside a function with a
// NO-TIDY: a test of the verdict alone
// An extended lambda cannot be inside a function with a deduced return type.

auto run() {
  auto f = [] __device__ {};
  return 1;
}
