// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A class may have members whose constructors are on different sides.

struct H {
  H();
};
struct D {
  __device__ D() {}
};
struct S {
  H h;
  D d;
};
static_assert(__is_constructible(S), "constructible");
