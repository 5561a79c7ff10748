// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A __shared__ object may have a host constructor, which is not run.

struct S {
  int v;
  S() : v(1) {}
};
__global__ void kernel(int *out) {
  __shared__ S s;
  *out = s.v;
}
