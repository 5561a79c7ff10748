// nvcc: reject
// error: __device__ function '~D' cannot override __host__ function '~B'
// NO-TIDY: a test of the verdict alone
// A defaulted virtual destructor is a host function.

struct B {
  virtual ~B() = default;
  __device__ virtual int f() = 0;
};
struct D : B {
  __device__ ~D() {}
  __device__ int f() override { return 1; }
};
__global__ void kernel(int *out) {
  D d;
  *out = d.f();
}
