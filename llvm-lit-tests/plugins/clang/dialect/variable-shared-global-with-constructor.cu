// nvcc: reject
// error: initialization is not supported for __shared__ variables
// NO-TIDY: a test of the verdict alone
// A __shared__ object at namespace scope cannot have a constructor that does
// something.

struct S {
  int v;
  __device__ S() : v(1) {}
};
__shared__ S s;
__global__ void kernel(int *out) { *out = s.v; }
