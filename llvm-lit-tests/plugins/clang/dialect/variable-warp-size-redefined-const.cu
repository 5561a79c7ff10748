// nvcc: reject
// error: static declaration of 'warpSize' follows non-static declaration
// NO-TIDY: a test of the verdict alone
// A program cannot define warpSize as static.

static const int warpSize = 32;
__global__ void kernel(int *out) {
  __shared__ int a[warpSize];
  *out = a[0];
}
