// nvcc: reject
// error: extra qualification on member 'f'
// NO-TIDY: a test of the verdict alone
// A member cannot be declared with its class's name.

struct S {
  __device__ int S::f() { return 1; }
};
