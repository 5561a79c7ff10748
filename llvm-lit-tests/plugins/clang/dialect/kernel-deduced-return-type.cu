// nvcc: reject
// error: a kernel cannot have a deduced return type
// NO-TIDY: a test of the verdict alone
// A kernel cannot have a deduced return type.

__global__ auto kernel() {}
