// nvcc: accept
// flags: --expt-relaxed-constexpr
// NO-TIDY: a test of the verdict alone
// With the flag, a constexpr function that device code uses may contain a host
// call.

void fail();
constexpr int f(int v) {
  if (v < 0)
    fail();
  return v;
}
__global__ void kernel(int *out) { *out = f(*out); }
