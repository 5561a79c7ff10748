// nvcc: accept
// NO-TIDY: a test of the verdict alone
// Device code may name a host constexpr function in sizeof, decltype and
// noexcept.

constexpr int f(int v) { return v; }
__global__ void k(int *p) {
  decltype(f(1)) v = sizeof(f(1));
  *p = v + noexcept(f(1));
}
