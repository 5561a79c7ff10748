// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A store to an element of a __constant__ array is not an error.

__constant__ int c[2];
__global__ void kernel() { c[1] = 1; }
