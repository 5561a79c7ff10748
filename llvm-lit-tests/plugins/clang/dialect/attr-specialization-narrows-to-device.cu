// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A __device__ specialization of a __host__ __device__ template is callable
// from host code.

template <class T> __host__ __device__ T f(T v) { return v; }
template <> __device__ int f<int>(int v) { return v + threadIdx.x; }
int on_host() { return f(1); }
