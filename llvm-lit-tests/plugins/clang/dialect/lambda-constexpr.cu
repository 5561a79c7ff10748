// nvcc: reject
// flags: --extended-lambda
// error: an extended __device__ lambda cannot be constexpr
// NO-TIDY: a test of the verdict alone
// An extended lambda cannot be constexpr.

void run() {
  auto f = [] __device__() constexpr { return 1; };
}
