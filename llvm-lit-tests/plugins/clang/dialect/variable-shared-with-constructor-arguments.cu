// nvcc: reject
// error: __shared__ variable 's' cannot have an initializer
// NO-TIDY: a test of the verdict alone
// A __shared__ object cannot have constructor arguments.

struct S {
  int v;
  __device__ S(int v) : v(v) {}
};
__global__ void kernel(int *out) {
  __shared__ S s(1);
  *out = s.v;
}
