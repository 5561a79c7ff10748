// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A __host__ __device__ template that host code uses may call a __device__
// function.

struct F {
  __device__ int operator()() { return __popc(threadIdx.x); }
};
template <class T> __host__ __device__ int g(T f) { return f(); }
int run() { return g(F()); }
