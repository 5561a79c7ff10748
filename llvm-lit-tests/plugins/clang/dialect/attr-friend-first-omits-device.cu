// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A function first declared as a plain friend may be defined __device__.

class S {
  int v;
  friend int peek(S);
};
__device__ int peek(S s) { return s.v; }
__global__ void kernel(S s, int *out) { *out = peek(s); }
