// nvcc: accept
// NO-TIDY: a test of the verdict alone
// Both sides may use a __host__ __device__ hierarchy.

struct B {
  __host__ __device__ virtual int f() const;
  __host__ __device__ virtual ~B() {}
};
int B::f() const { return 0; }
struct D : B {
  __host__ __device__ int f() const override { return 1; }
};
__global__ void kernel(int *out) {
  D d;
  *out = static_cast<B &>(d).f();
}
int run() {
  D d;
  return static_cast<B &>(d).f();
}
