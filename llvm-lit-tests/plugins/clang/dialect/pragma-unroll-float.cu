// nvcc: reject
// error: invalid operands to binary expression ('double' and 'int')
// NO-TIDY: a test of the verdict alone
// An unroll count must be an integer.

__global__ void kernel(int *out) {
#pragma unroll 2.5
  for (int i = 0; i < 8; ++i)
    out[i] = i;
}
