// nvcc: reject
// error: call to 'f' is ambiguous
// NO-TIDY: a test of the verdict alone
// Execution spaces do not break a tie between overloads.

__device__ int f(long) { return 1; }
int f(unsigned) { return 2; }
__global__ void kernel(int *out) { *out = f(1); }
