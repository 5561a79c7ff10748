// nvcc: reject
// error: a kernel cannot have a parameter of type 'int &&'
// NO-TIDY: a test of the verdict alone
// A kernel cannot have an rvalue reference parameter.

__global__ void kernel(int &&out) { out = 1; }
