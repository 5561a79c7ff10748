// nvcc: accept
// flags: --Werror=all-warnings
// NO-TIDY: a test of the verdict alone
// A loop that cannot be unrolled gives no warning.

__global__ void kernel(int *out) {
#pragma unroll
  for (int i = 0; out[i]; ++i)
    out[i] = i;
}
