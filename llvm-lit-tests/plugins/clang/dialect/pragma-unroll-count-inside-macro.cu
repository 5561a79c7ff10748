// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A #pragma unroll inside a macro may have a count.

// clang-format off
#ifdef __CUDA_ARCH__
#define UNROLLED #pragma unroll 4
#else
#define UNROLLED
#endif
__global__ void kernel(int *out) {
  UNROLLED
  for (int i = 0; i < 8; ++i) out[i] = i;
}
