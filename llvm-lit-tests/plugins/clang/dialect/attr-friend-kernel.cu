// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A kernel may be a friend.

class S {
  int v;
  friend __global__ void kernel(S, int *);
};
__global__ void kernel(S s, int *out) { *out = s.v; }
