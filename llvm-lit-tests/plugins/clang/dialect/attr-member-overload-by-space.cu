// nvcc: reject
// error: class member cannot be redeclared
// NO-TIDY: a test of the verdict alone
// Two members cannot differ only in their execution space.

struct S {
  __host__ int f();
  __device__ int f();
};
