// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A kernel template that is never instantiated may call a host function.

int f();
template <class T> __global__ void kernel(T *out) { *out = f(); }
