// nvcc: reject
// error: initialization is not supported for __shared__ variables
// NO-TIDY: a test of the verdict alone
// A __shared__ array cannot have an empty initializer.

__global__ void kernel(int *out) {
  __shared__ int a[2] = {};
  *out = a[0];
}
