// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A __device__ constexpr function may index a constexpr host array.

constexpr int a[2] = {1, 2};
__device__ constexpr int at(int i) { return a[i]; }
__global__ void kernel(int *out) {
  constexpr int v = at(1);
  *out = v + at(0);
}
