// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A #pragma unroll inside a macro needs no __CUDA_ARCH__ guard.

// clang-format off
#define UNROLLED #pragma unroll
__global__ void kernel(int *out) {
  UNROLLED
  for (int i = 0; i < 8; ++i) out[i] = i;
}
