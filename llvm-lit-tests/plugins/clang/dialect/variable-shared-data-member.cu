// nvcc: accept
// NO-TIDY: a test of the verdict alone
// __shared__ on a data member is ignored.

struct S {
  __shared__ int a;
};
