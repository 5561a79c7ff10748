// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A macro whose replacement is a #pragma unroll line may precede a loop in
// device code.

// clang-format off
#ifdef __CUDA_ARCH__
#define UNROLLED #pragma unroll
#else
#define UNROLLED
#endif
__global__ void kernel(int *out) {
  UNROLLED
  for (int i = 0; i < 4; ++i) out[i] = i;
}
