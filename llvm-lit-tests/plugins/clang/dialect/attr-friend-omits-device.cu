// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A friend declaration need not repeat the execution space.

class S;
__device__ int peek(S);
class S {
  int v;
  friend int peek(S);
};
__device__ int peek(S s) { return s.v; }
__global__ void kernel(S s, int *out) { *out = peek(s); }
