// nvcc: reject
// error: no matching function for call to 'g'
// NO-TIDY: a test of the verdict alone
// A template that is never instantiated cannot have a call that matches
// nothing.

__device__ int g(int);
template <class T> __device__ int f() { return g(1, 2); }
