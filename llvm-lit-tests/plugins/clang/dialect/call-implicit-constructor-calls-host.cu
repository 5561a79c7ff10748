// nvcc: reject
// error: __global__ function 'kernel' cannot use __host__ function 'M'
// NO-TIDY: a test of the verdict alone
// An implicit constructor that a kernel uses cannot call a host constructor.

struct M {
  M();
};
struct S {
  M m;
  int v;
};
__global__ void kernel(int *out) {
  S s;
  *out = s.v;
}
