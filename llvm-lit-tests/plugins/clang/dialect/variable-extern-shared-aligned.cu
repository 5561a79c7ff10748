// nvcc: accept
// NO-TIDY: a test of the verdict alone
// An extern __shared__ array may be aligned, volatile and two-dimensional.

__global__ void kernel(int *out) {
  extern __shared__ __align__(16) unsigned char a[];
  extern volatile __shared__ int b[][4];
  alignas(8) __shared__ int c;
  __shared__ alignas(8) int d;
  *out = a[0] + b[0][0] + c + d;
}
