// nvcc: reject
// error: local __device__ variable 'c' must be static
// NO-TIDY: a test of the verdict alone
// A local __device__ variable must be static.

__global__ void kernel(int *out) {
  __device__ int c;
  *out = c;
}
