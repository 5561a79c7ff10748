// nvcc: reject
// error: __device__ function 'f' cannot override __host__ __device__
// NO-TIDY: a test of the verdict alone
// An override of a __host__ __device__ function cannot be __device__ alone.

struct B {
  __host__ __device__ virtual int f() { return 0; }
};
struct D : B {
  __device__ int f() override { return 1; }
};
