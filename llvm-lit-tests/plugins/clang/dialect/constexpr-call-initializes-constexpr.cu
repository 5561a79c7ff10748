// nvcc: reject
// error: __global__ function 'kernel' needs --expt-relaxed-constexpr to call
// NO-TIDY: a test of the verdict alone
// A host constexpr function cannot initialize a constexpr variable in device
// code.

constexpr int f(int v) { return v * 2; }
__global__ void kernel(int *out) {
  constexpr int n = f(2);
  *out = n;
}
