// nvcc: reject
// error: non-constant-expression cannot be narrowed from type 'unsigned int'
// NO-TIDY: a test of the verdict alone
// An aggregate temporary in a template allows no narrowing.

template <class T> __device__ void f(T n, int2 *p) { *p = int2{n, n}; }
__global__ void k(int2 *p) { f(1u, p); }
