// nvcc: accept
// NO-TIDY: a test of the verdict alone
// Device code may assign from a constexpr host object.

struct P {
  int x, y;
};
constexpr P p{1, 2};
__global__ void kernel(P *out) { *out = p; }
