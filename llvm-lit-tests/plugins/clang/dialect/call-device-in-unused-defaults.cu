// nvcc: accept
// NO-TIDY: a test of the verdict alone
// Defaults that nothing uses may call a __device__ function.

__device__ int d();
struct S {
  int v = d();
};
int h(int v = d());
