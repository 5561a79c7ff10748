// nvcc: accept
// NO-TIDY: a test of the verdict alone
// An integer may be the condition of if constexpr and static_assert.

template <int N> __device__ int f() {
  static_assert(N & 6, "bits");
  if constexpr (N & 6)
    return 1;
  return 0;
}
__global__ void kernel(int *out) { *out = f<6>(); }
