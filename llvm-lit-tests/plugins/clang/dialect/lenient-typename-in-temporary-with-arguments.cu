// nvcc: accept
// needs: patched-clang
// NO-TIDY: a test of the verdict alone
// A temporary with arguments may omit typename.

struct Config {
  using Real = float;
};
template <class C> __device__ float f(int v) { return C::Real(v); }
__global__ void kernel(float *out) { *out = f<Config>(1); }
