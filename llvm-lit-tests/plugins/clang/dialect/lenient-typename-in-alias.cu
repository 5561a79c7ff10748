// nvcc: reject
// error: missing 'typename' prior to dependent type name 'C::Real' is a
// NO-TIDY: a test of the verdict alone
// An alias needs typename.

struct Config {
  using Real = float;
};
template <class C> __device__ int f() {
  using R = C::Real;
  return R(1);
}
__global__ void kernel(int *out) { *out = f<Config>(); }
