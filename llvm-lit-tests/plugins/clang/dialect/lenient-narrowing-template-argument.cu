// nvcc: reject
// error: non-type template argument evaluates to -1, which cannot be
// NO-TIDY: a test of the verdict alone
// A template argument cannot be narrowed.

template <unsigned N> struct S {};
__device__ void f() { S<-1> s; }
