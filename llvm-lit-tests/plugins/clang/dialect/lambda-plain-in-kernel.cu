// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A lambda in device code needs no flag.

__global__ void kernel(int *out) {
  auto a = [&](auto v) {
    __syncthreads();
    return threadIdx.x + v;
  };
  int (*b)(int) = [](int v) { return v; };
  *out = b(a(1));
}
