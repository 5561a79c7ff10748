// nvcc: reject
// error: non-virtual member function marked 'override' hides virtual member
// NO-TIDY: a test of the verdict alone
// An override of a __device__ function must be __device__.

struct B {
  __device__ virtual int f() { return 0; }
};
struct D : B {
  int f() override { return 1; }
};
__global__ void kernel(int *out) {
  D d;
  B *b = &d;
  *out = b->f();
}
