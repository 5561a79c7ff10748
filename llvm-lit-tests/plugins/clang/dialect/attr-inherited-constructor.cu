// nvcc: accept
// NO-TIDY: a test of the verdict alone
// An inherited constructor has the execution space of the original.

struct B {
  int v;
  __device__ B(int v) : v(v + threadIdx.x) {}
};
struct D : B {
  using B::B;
};
__global__ void kernel(int *out) { *out = D(1).v; }
