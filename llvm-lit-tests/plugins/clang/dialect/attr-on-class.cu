// nvcc: accept
// NO-TIDY: a test of the verdict alone
// An execution space on a class is ignored.

struct __device__ A {
  int v;
};
__device__ struct B {
  int v;
};
