// nvcc: accept
// NO-TIDY: a test of the verdict alone
// An explicit specialization of a host template may be __device__.

template <class T> T f(T v) { return v; }
template <> __device__ int f<int>(int v) { return v + 1; }
__global__ void kernel(int *out) { *out = f(1); }
float on_host() { return f(1.0f); }
