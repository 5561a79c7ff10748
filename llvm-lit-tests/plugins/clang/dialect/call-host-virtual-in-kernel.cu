// nvcc: reject
// error: __global__ function 'kernel' cannot use __host__ function 'f'
// NO-TIDY: a test of the verdict alone
// A kernel cannot call a virtual host function.

struct S {
  virtual int f();
};
__global__ void kernel(S *s, int *out) { *out = s->f(); }
