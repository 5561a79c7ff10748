// nvcc: reject
// error: constant expression evaluates to 4294967295 which cannot be
// NO-TIDY: a test of the verdict alone
// An aggregate temporary allows no constant that does not fit.

__device__ void f(int2 *p) { *p = int2{0xffffffff, 1}; }
