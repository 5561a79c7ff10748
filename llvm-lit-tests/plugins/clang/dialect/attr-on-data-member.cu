// nvcc: accept
// NO-TIDY: a test of the verdict alone
// An execution space on a data member is ignored.

struct S {
  __device__ int v;
};
