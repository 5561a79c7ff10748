// nvcc: reject
// error: non-virtual member function marked 'override' hides virtual member
// NO-TIDY: a test of the verdict alone
// An override of a __host__ __device__ function cannot be a host function.

struct B {
  __host__ __device__ virtual int f() { return 0; }
};
struct D : B {
  int f() override { return 1; }
};
