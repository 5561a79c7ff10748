// nvcc: accept
// NO-TIDY: a test of the verdict alone
// An execution space on a parameter is ignored.

__device__ int f(__device__ int v) { return v; }
