// nvcc: reject
// error: a kernel cannot be an operator
// NO-TIDY: a test of the verdict alone
// An operator cannot be a kernel.

struct S {};
__global__ void operator+(S, S) {}
