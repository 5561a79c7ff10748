// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A function template inherits its execution space.

template <class T> __device__ T f(T);
template <class T> T f(T v) { return v; }
__global__ void kernel(int *out) { *out = f(1); }
