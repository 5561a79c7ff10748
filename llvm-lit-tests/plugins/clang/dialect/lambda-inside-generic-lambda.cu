// nvcc: reject
// flags: --extended-lambda
// error: an extended __device__ lambda cannot be inside a generic lambda
// NO-TIDY: a test of the verdict alone
// An extended lambda cannot be inside a generic lambda.

void run() {
  [](auto) { auto f = [] __device__ {}; }(1);
}
