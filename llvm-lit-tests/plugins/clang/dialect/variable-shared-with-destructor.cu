// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A __shared__ object may have a destructor, which is not run.

struct S {
  int v;
  __device__ ~S() { v = 0; }
};
__global__ void kernel(int *out) {
  __shared__ S s;
  *out = s.v;
}
