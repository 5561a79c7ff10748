// nvcc: accept
// NO-TIDY: a test of the verdict alone
// An unroll count may be a bool, an enumerator or very large.

enum { Two = 2 };
__global__ void kernel(int *out) {
#pragma unroll true
  for (int i = 0; i < 8; ++i)
    out[i] = i;
#pragma unroll Two
  for (int i = 0; i < 8; ++i)
    out[i] = i;
#pragma unroll 0xffffffffffull
  for (int i = 0; i < 8; ++i)
    out[i] = i;
}
