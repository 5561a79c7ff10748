// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A __shared__ object may have default member initializers, which are not run.

struct S {
  int v = 1;
};
template <class T> __global__ void kernel(int *out) {
  __shared__ T s;
  __shared__ T a[2][2];
  *out = s.v + a[0][0].v;
}
template __global__ void kernel<S>(int *);
