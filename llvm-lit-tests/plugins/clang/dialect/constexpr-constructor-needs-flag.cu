// nvcc: reject
// error: __global__ function 'kernel' needs --expt-relaxed-constexpr to call
// NO-TIDY: a test of the verdict alone
// A constexpr constructor is a host function.

struct S {
  int v;
  constexpr S(int v) : v(v) {}
};
__global__ void kernel(int *out) {
  S s(*out);
  *out = s.v;
}
