// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A __device__ template may be declared extern.

template <class T> struct S {
  __device__ T f() { return threadIdx.x; }
  __host__ __device__ T g() { return 1; }
};
extern template struct S<int>;
template struct S<int>;
__global__ void kernel(int *out) { *out = S<int>().f(); }
