// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A scalar temporary allows narrowing.

__device__ int f(unsigned n) { return int{n}; }
