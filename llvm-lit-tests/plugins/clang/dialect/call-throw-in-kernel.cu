// nvcc: reject
// error: device code cannot use exceptions
// NO-TIDY: a test of the verdict alone
// Device code cannot throw.

__global__ void kernel() { throw 1; }
