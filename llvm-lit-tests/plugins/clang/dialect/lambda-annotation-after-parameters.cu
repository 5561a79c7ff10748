// nvcc: reject
// flags: --extended-lambda
// error: the execution space of a lambda goes before its parameters
// NO-TIDY: a test of the verdict alone
// The annotation of a lambda cannot follow its parameters.

void run() {
  auto f = [](int v) __device__ { return v; };
}
