// nvcc: reject
// error: call to function 'later' that is neither visible in the template
// NO-TIDY: a test of the verdict alone
// A template cannot call a function that is declared after it.

template <class T> __device__ T f(T v) { return later(v); }
__device__ int later(int v) { return v; }
__global__ void kernel(int *out) { *out = f(1); }
