// nvcc: reject
// error: a kernel cannot be defined in a friend declaration
// NO-TIDY: a test of the verdict alone
// A kernel cannot be defined in a friend declaration.

struct S {
  friend __global__ void kernel(S) {}
};
