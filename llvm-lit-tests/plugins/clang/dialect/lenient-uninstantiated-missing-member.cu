// nvcc: reject
// error: no member named 'missing' in 'S'
// NO-TIDY: a test of the verdict alone
// A template that is never instantiated cannot name a missing member.

struct S {};
template <class T> __device__ int f(S s) { return s.missing; }
