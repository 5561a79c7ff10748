// nvcc: reject
// error: __global__ function 'kernel' needs --expt-relaxed-constexpr to call
// NO-TIDY: a test of the verdict alone
// Constant arguments do not open a host constexpr constructor to device code.

struct S {
  int v;
  constexpr S(int v) : v(v) {}
};
__global__ void kernel(int *out) {
  S s(1);
  *out = s.v;
}
