// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A local variable may hide a built-in one.

__global__ void kernel(int *out) {
  const int warpSize = 32;
  int blockDim = 2;
  int a[warpSize] = {};
  *out = a[blockDim];
}
