// nvcc: reject
// error: use of undeclared identifier 'missing'
// NO-TIDY: a test of the verdict alone
// A template that is never instantiated cannot call an undeclared function.

template <class T> __device__ int f() { return missing(1); }
