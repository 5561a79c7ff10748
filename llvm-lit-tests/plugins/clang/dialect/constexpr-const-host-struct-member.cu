// nvcc: accept
// NO-TIDY: a test of the verdict alone
// Device code may read a member of a const host object.

struct P {
  int x, y;
};
const P p{1, 2};
__global__ void kernel(int *out) { *out = p.y; }
