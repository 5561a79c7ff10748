// nvcc: reject
// error: device code cannot use dynamic_cast
// NO-TIDY: a test of the verdict alone
// Device code cannot use dynamic_cast.

struct B {
  __device__ virtual void f() {}
};
struct D : B {};
__global__ void kernel(B *b, D **out) { *out = dynamic_cast<D *>(b); }
