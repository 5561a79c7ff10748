// nvcc: accept
// NO-TIDY: a test of the verdict alone
// An unroll pragma that no loop follows is ignored.

__global__ void kernel(int *out) {
#pragma unroll
  *out = 1;
#pragma unroll
  {
    for (int i = 0; i < 2; ++i)
      out[i] = i;
  }
#pragma unroll 2
  if (*out)
    *out = 2;
#pragma unroll
}
