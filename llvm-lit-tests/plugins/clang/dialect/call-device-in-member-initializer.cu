// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A default member initializer may call a __device__ function.

__device__ int f() { return 1; }
struct S {
  int v = f();
  int t = threadIdx.x;
};
__global__ void kernel(int *out) {
  S s;
  *out = s.v + s.t;
}
