// nvcc: reject
// error: cannot jump from switch statement to this case label
// NO-TIDY: a test of the verdict alone
// A case label cannot follow an object with a destructor.

struct S {
  int v;
  __device__ S() : v(1) {}
  __device__ ~S() { v = 0; }
};
__global__ void kernel(int *out) {
  switch (*out) {
  case 0:
    S s;
    int v = 1;
    *out = s.v + v;
    break;
  case 1:
    *out = 2;
  }
}
