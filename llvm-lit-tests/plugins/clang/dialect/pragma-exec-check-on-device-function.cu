// nvcc: reject
// error: __device__ function 'f<H>' cannot use __host__ function 'get'
// NO-TIDY: a test of the verdict alone
// nv_exec_check_disable does not let a __device__ function call a host
// function.

struct H {
  int get() const;
};
#pragma nv_exec_check_disable
template <class T> __device__ int f(const T &t) { return t.get(); }
__global__ void kernel(int *out) { *out = f(H{}); }
