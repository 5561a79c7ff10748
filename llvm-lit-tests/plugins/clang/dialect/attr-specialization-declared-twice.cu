// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A specialization may be declared before it is defined.

template <class T> __device__ T f(T);
template <> __device__ int f(int);
template <> __device__ int f(int v) { return __popc(v); }
template <class T> T g(T);
template <> __device__ int g(int);
template <> __device__ int g(int v) { return __popc(v); }
__global__ void kernel(int *out) { *out = f(1) + g(2); }
