// nvcc: accept
// NO-TIDY: a test of the verdict alone
// An extern __shared__ variable may be a pointer.

__global__ void kernel(int *out) {
  extern __shared__ int *a;
  *out = *a;
}
