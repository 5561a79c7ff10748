// nvcc: reject
// error: static variable 's' in device code needs a constant initializer
// NO-TIDY: a test of the verdict alone
// A static local variable in device code cannot have a constructor that does
// something.

struct S {
  int v;
  __device__ S() : v(threadIdx.x) {}
};
__device__ int f() {
  static S s;
  return s.v;
}
