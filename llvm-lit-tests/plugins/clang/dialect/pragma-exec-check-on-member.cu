// nvcc: accept
// flags: --Werror=all-warnings
// NO-TIDY: a test of the verdict alone
// nv_exec_check_disable works on members, and as _Pragma.

struct H {
  int get() const;
};
template <class T> struct S {
  _Pragma("nv_exec_check_disable") __host__ __device__ int f(const T &t) {
    return t.get();
  }
};
__global__ void kernel(int *out) { *out = S<H>().f(H{}); }
