// nvcc: accept
// NO-TIDY: a test of the verdict alone
// Device code may index a local constexpr array.

__global__ void kernel(int *out) {
  constexpr int a[2] = {1, 2};
  static constexpr int b[2] = {3, 4};
  *out = a[*out] + b[*out];
}
