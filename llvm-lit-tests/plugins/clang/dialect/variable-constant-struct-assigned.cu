// nvcc: accept
// NO-TIDY: a test of the verdict alone
// An assignment to a __constant__ object of class type is not an error.

__constant__ int2 c;
__global__ void kernel(int2 v) { c = v; }
