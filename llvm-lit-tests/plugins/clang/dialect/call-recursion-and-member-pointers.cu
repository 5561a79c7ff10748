// nvcc: accept
// NO-TIDY: a test of the verdict alone
// Device code may recurse and use pointers to members.

struct S {
  int v;
  __device__ int f(int n) { return n ? f(n - 1) : v; }
};
__global__ void kernel(int *out) {
  int (S::*m)(int) = &S::f;
  S s{1};
  *out = (s.*m)(2);
}
