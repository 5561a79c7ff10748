// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A __device__ function may have __shared__ variables.

__device__ int f() {
  __shared__ int a;
  extern __shared__ int b[];
  return a + b[0];
}
