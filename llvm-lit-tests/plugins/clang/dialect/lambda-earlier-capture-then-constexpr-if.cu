// nvcc: accept
// flags: --extended-lambda
// NO-TIDY: a test of the verdict alone
// A variable captured earlier may be used inside if constexpr.

void run(int v) {
  auto f = [=] __device__ {
    int w = v;
    if constexpr (true)
      return v + w;
  };
  auto g = [v] __device__ {
    if constexpr (true)
      return v;
  };
}
