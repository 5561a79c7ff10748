// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A kernel may have a reference parameter.

__global__ void kernel(int &out) { out = 1; }
