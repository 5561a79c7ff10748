// nvcc: accept
// NO-TIDY: a test of the verdict alone
// An extern __shared__ variable need not be an array of unknown size.

__global__ void kernel(int *out) {
  extern __shared__ int a;
  extern __shared__ int b[4];
  *out = a + b[0];
}
