// nvcc: reject
// flags: --Werror=all-warnings
// error: ignoring an unroll count that is not a positive int [#20168]
// NO-TIDY: a test of the verdict alone
// A negative unroll count is a warning.

__global__ void kernel(int *out) {
#pragma unroll - 1
  for (int i = 0; i < 8; ++i)
    out[i] = i;
}
