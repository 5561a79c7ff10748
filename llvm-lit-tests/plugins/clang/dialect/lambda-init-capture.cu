// nvcc: accept
// flags: --extended-lambda
// NO-TIDY: a test of the verdict alone
// A __device__ lambda may have an init-capture.

void run(int v) {
  auto f = [w = v + 1] __device__ { return w; };
}
