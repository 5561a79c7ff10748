// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A constant host scalar may be bound to a reference in a call that is a
// constant expression.

constexpr int a = 1;
__device__ constexpr int mn(const int &x, const int &y) {
  return x < y ? x : y;
}
__global__ void kernel(int *out) { *out = mn(a, 2); }
