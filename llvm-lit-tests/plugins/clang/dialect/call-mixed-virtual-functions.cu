// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A class may have virtual functions for each side.

struct S {
  virtual int h() { return 1; }
  __device__ virtual int d() { return threadIdx.x; }
};
__global__ void kernel(int *out) {
  S s;
  *out = s.d();
}
int run() {
  S s;
  return s.h();
}
