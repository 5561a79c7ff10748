// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A loop may have two unroll pragmas.

__global__ void kernel(int *out) {
#pragma unroll
#pragma unroll 2
  for (int i = 0; i < 8; ++i)
    out[i] = i;
}
