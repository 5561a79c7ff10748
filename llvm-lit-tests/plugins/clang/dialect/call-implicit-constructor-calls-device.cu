// nvcc: accept
// NO-TIDY: a test of the verdict alone
// An implicit constructor that host code uses may call a __device__
// constructor.

struct M {
  __device__ M() {}
};
struct S {
  M m;
  int v;
};
int run() {
  S s;
  return s.v = 0;
}
