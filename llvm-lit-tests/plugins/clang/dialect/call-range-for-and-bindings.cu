// nvcc: accept
// NO-TIDY: a test of the verdict alone
// Range-based for and structured bindings call __device__ functions.

struct R {
  int a[2];
  __device__ int *begin() { return a; }
  __device__ int *end() { return a + 2; }
};
__global__ void kernel(int *out, int2 p) {
  R r{};
  for (int v : r)
    *out += v;
  auto [x, y] = p;
  *out += x + y;
}
