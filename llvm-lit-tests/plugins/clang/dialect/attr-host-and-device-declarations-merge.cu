// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A __host__ declaration and a __device__ definition of one signature name a
// single function callable from both sides.

__host__ constexpr int lanes();
__device__ constexpr int lanes() { return 32; }
__global__ void kernel(int *out) { *out = lanes(); }
int on_host() {
  static_assert(lanes() == 32, "one function");
  return lanes();
}
