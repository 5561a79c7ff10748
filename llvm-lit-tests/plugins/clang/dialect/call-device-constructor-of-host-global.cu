// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A host variable may have a __device__ constructor.

struct S {
  int v;
  __device__ S() : v(1) {}
};
S s;
