// nvcc: reject
// error: redefinition of 'f'
// NO-TIDY: a test of the verdict alone
// Two templates cannot differ only in their execution space.

template <class T> __host__ T f(T v) { return v; }
template <class T> __device__ T f(T v) { return v; }
