// nvcc: reject
// flags: --Werror=all-warnings
// error: __host__ __device__ function 'g<H>' uses __host__ function 'get'
// NO-TIDY: a test of the verdict alone
// nv_exec_check_disable covers only the next function.

struct H {
  int get() const;
};
#pragma nv_exec_check_disable
template <class T> __host__ __device__ int f(const T &t) { return t.get(); }
template <class T> __host__ __device__ int g(const T &t) { return t.get(); }
__global__ void kernel(int *out) { *out = f(H{}) + g(H{}); }
