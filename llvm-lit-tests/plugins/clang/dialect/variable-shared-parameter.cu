// nvcc: accept
// NO-TIDY: a test of the verdict alone
// __shared__ on a parameter is ignored.

__device__ int f(__shared__ int *a) { return *a; }
