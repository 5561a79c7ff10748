// nvcc: reject
// flags: --extended-lambda
// error: belongs to a lambda that is not an extended lambda
// NO-TIDY: a test of the verdict alone
// An extended lambda cannot capture a host lambda.

void run() {
  auto a = [] { return 1; };
  auto f = [=] __device__ { return sizeof(a) + a(); };
}
