// nvcc: reject
// error: __global__ function 'kernel' cannot use __host__ function 'operator
// NO-TIDY: a test of the verdict alone
// A kernel cannot use a host conversion.

struct S {
  operator int() const;
};
__global__ void kernel(S s, int *out) { *out = s; }
