// nvcc: reject
// error: non-constant-expression cannot be narrowed from type 'unsigned int'
// NO-TIDY: a test of the verdict alone
// An aggregate that is assigned allows no narrowing.

__device__ void f(unsigned n, int2 *p) { *p = {n, n}; }
