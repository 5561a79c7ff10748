// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A __host__ __device__ template that only a kernel uses may call a __device__
// function.

struct F {
  __device__ int operator()() { return threadIdx.x; }
};
template <class T> __host__ __device__ int g(T f) { return f(); }
__global__ void kernel(int *out) { *out = g(F()); }
