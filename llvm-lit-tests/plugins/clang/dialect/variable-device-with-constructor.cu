// nvcc: reject
// error: dynamic initialization is not supported for __device__,
// NO-TIDY: a test of the verdict alone
// A __device__ variable cannot have a constructor that does something.

struct S {
  int v;
  __device__ S() : v(1) {}
};
__device__ S s;
