// nvcc: reject
// error: __global__ function 'kernel' cannot use __host__ function '~S'
// NO-TIDY: a test of the verdict alone
// A kernel cannot run a host destructor.

struct S {
  ~S();
  int v;
};
__global__ void kernel(int *out) { S s; }
