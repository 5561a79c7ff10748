// nvcc: accept
// NO-TIDY: a test of the verdict alone
// __restrict__ may qualify references and this.

struct S {
  __device__ int f(int &__restrict__ v) __restrict__ { return v; }
};
