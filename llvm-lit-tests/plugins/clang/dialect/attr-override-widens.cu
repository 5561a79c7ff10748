// nvcc: reject
// error: non-virtual member function marked 'override' hides virtual member
// NO-TIDY: a test of the verdict alone
// An override of a host function cannot be __host__ __device__.

struct B {
  virtual int f() { return 0; }
};
struct D : B {
  __host__ __device__ int f() override { return 1; }
};
