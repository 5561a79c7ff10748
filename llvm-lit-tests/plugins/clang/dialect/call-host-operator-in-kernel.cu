// nvcc: reject
// error: __global__ function 'kernel' cannot use __host__ function
// NO-TIDY: a test of the verdict alone
// A kernel cannot use a host operator.

struct S {};
S operator+(S, S);
__global__ void kernel(S *out) { *out = *out + *out; }
