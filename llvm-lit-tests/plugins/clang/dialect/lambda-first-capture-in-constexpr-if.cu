// nvcc: reject
// flags: --extended-lambda
// error: an extended __device__ lambda cannot first capture a variable
// NO-TIDY: a test of the verdict alone
// An extended lambda cannot first capture a variable inside if constexpr.

void run(int v) {
  auto f = [=] __device__ {
    if constexpr (true)
      return v;
  };
}
