// nvcc: accept
// NO-TIDY: a test of the verdict alone
// The initializer of a host variable may name a __device__ function.

__device__ int f() { return 1; }
int v = f();
