// nvcc: reject
// error: expression is not an integral constant expression
// NO-TIDY: a test of the verdict alone
// An unroll count must be constant.

__global__ void kernel(int *out, int n) {
#pragma unroll n
  for (int i = 0; i < 8; ++i)
    out[i] = i;
}
