// nvcc: reject
// error: redeclaration of 's' with a different type: 'float[]' vs 'int[]'
// NO-TIDY: a test of the verdict alone
// Two kernels cannot give one extern __shared__ array different types.

__global__ void a(int *out) {
  extern __shared__ int s[];
  *out = s[0];
}
__global__ void b(float *out) {
  extern __shared__ float s[];
  *out = s[0];
}
