// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A const __device__ variable may have a constexpr constructor.

struct S {
  int v;
  constexpr S(int v) : v(v) {}
};
__device__ constexpr S s(1);
__device__ const S t(2);
__global__ void kernel(int *out) { *out = s.v + t.v; }
