// nvcc: reject
// error: __device__ function '~D' cannot override __host__ function '~B'
// NO-TIDY: a test of the verdict alone
// A virtual destructor must keep its execution space.

struct B {
  virtual ~B() {}
};
struct D : B {
  __device__ ~D() {}
};
