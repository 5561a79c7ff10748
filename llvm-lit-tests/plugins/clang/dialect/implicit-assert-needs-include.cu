// nvcc: reject
// error: use of undeclared identifier 'assert'
// NO-TIDY: a test of the verdict alone
// assert needs its header.

__global__ void kernel() { assert(1); }
