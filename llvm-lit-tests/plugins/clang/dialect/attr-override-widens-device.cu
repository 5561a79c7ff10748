// nvcc: reject
// error: __host__ __device__ function 'f' cannot override __device__
// NO-TIDY: a test of the verdict alone
// An override of a __device__ function cannot be __host__ __device__.

struct B {
  __device__ virtual int f() { return 0; }
};
struct D : B {
  __host__ __device__ int f() override { return 1; }
};
