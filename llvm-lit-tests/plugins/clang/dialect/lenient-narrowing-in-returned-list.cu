// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A returned list allows narrowing.

__device__ int2 f() { return {threadIdx.x, threadIdx.y}; }
