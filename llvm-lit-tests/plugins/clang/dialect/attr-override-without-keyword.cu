// nvcc: reject
// error: __device__ function 'f' cannot override __host__ function 'f'
// NO-TIDY: a test of the verdict alone
// A function that only its execution space keeps from overriding is an error.

struct B {
  virtual int f() { return 0; }
};
struct D : B {
  __device__ int f() { return 1; }
};
