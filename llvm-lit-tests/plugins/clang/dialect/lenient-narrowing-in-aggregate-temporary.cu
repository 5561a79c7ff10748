// nvcc: reject
// error: non-constant-expression cannot be narrowed from type 'unsigned int'
// NO-TIDY: a test of the verdict alone
// An aggregate temporary allows no narrowing.

__device__ int2 f(unsigned n) { return int2{n, n}; }
