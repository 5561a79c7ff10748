// nvcc: reject
// error: cannot assign to __constant__ variable 'c'
// NO-TIDY: a test of the verdict alone
// Device code cannot update a __constant__ variable.

__constant__ int c;
__global__ void kernel() { c += 1; }
