// nvcc: reject
// error: __host__ function 'kernel' cannot overload __global__ function
// NO-TIDY: a test of the verdict alone
// A friend declaration of a kernel needs __global__.

class S;
__global__ void kernel(S, int *);
class S {
  int v;
  friend void kernel(S, int *);
};
__global__ void kernel(S s, int *out) { *out = s.v; }
