// nvcc: accept
// flags: --extended-lambda
// NO-TIDY: a test of the verdict alone
// An extended lambda may capture an array.

void run() {
  int a[2][2] = {};
  auto f = [=] __device__ { return a[0][1]; };
}
