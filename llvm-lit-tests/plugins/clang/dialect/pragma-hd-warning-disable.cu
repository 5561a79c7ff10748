// nvcc: accept
// flags: --Werror=all-warnings
// NO-TIDY: a test of the verdict alone
// hd_warning_disable silences the check of the next function.

struct H {
  int get() const;
};
#pragma hd_warning_disable
template <class T> __host__ __device__ int f(const T &t) { return t.get(); }
__global__ void kernel(int *out) { *out = f(H{}); }
