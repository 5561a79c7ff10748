// nvcc: reject
// error: __constant__, __device__, and __managed__ are not allowed on
// NO-TIDY: a test of the verdict alone
// A local __constant__ variable must be static.

__global__ void kernel(int *out) {
  __constant__ int c;
  *out = c;
}
