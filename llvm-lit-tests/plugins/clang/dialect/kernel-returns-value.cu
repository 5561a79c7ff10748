// nvcc: reject
// error: kernel function type 'int ()' must have void return type
// NO-TIDY: a test of the verdict alone
// A kernel returns void.

__global__ int kernel() { return 0; }
