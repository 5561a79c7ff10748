// nvcc: accept
// NO-TIDY: a test of the verdict alone
// An explicit specialization inherits the execution space of its template.

template <class T> __device__ T f(T v) { return v; }
template <> int f<int>(int v) { return v + 1; }
__global__ void kernel(int *out) { *out = f(1); }
