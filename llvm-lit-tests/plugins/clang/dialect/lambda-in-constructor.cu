// nvcc: reject
// flags: --extended-lambda
// error: an extended __device__ lambda cannot be inside a constructor or
// NO-TIDY: a test of the verdict alone
// An extended lambda cannot be inside a constructor.

struct S {
  S() {
    auto f = [] __device__ {};
  }
};
