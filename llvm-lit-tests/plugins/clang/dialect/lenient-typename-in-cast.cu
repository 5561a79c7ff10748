// nvcc: reject
// error: missing 'typename' prior to dependent type name 'C::Real' is a
// NO-TIDY: a test of the verdict alone
// A cast needs typename.

struct Config {
  using Real = float;
};
template <class C> __device__ int f(int v) { return static_cast<C::Real>(v); }
__global__ void kernel(int *out) { *out = f<Config>(1); }
