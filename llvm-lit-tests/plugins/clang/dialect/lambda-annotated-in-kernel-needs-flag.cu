// nvcc: reject
// error: an execution space on a lambda needs --extended-lambda
// NO-TIDY: a test of the verdict alone
// Even in device code, an annotated lambda needs the flag.

__global__ void kernel(int *out) {
  auto a = [&] { return threadIdx.x; };
  auto b = [=] __device__(int v) { return v; };
  *out = b(a());
}
