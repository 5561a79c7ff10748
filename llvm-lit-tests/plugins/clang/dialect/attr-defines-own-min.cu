// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A program may overload min and abs for its own types.

__host__ __device__ inline float2 min(float2 a, float2 b) {
  return {min(a.x, b.x), min(a.y, b.y)};
}
template <class T> __device__ T max(T a, T b) { return a > b ? a : b; }
__global__ void kernel(float2 *p, short *q) {
  *p = min(p[0], p[1]);
  *q = max(q[0], q[1]) + max(1, 2);
}
